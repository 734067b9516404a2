"""Decrypto: standard, three-player and benchmark."""
