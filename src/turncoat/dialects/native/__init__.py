"""The protocol of the browser client and of the Python client."""
