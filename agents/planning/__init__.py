"""`default`: five roles that reason from the calibrated lexicon."""
