"""The encryptor, the decoder and the interceptor."""
