"""From records to figures with intervals."""
