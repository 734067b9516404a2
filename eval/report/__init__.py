"""Results for people: tables, a web page and CSV files."""
