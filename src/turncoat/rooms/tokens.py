"""The secrets that reclaim seats. Only their hashes are kept."""

from base64 import urlsafe_b64encode
from collections.abc import Callable
from hashlib import blake2b
from hmac import compare_digest

Entropy = Callable[[int], bytes]


def new_token(entropy: Entropy) -> str:
    return urlsafe_b64encode(entropy(18)).decode()


def hashed(token: str) -> bytes:
    return blake2b(token.encode(), digest_size=16).digest()


def opens(token: str, *locks: bytes) -> bool:
    key = hashed(token)
    return any(compare_digest(key, lock) for lock in locks)
