"""The secrets that reclaim seats. Only their hashes are kept."""

from base64 import urlsafe_b64encode
from collections.abc import Callable
from hashlib import blake2b
from hmac import compare_digest
from typing import Annotated

from msgspec import Meta

Entropy = Callable[[int], bytes]
# What a client may offer as its token. The shortest holds 128 bits in base64.
Key = Annotated[str, Meta(min_length=22, max_length=128)]


def new_token(entropy: Entropy) -> str:
    return urlsafe_b64encode(entropy(18)).decode()


def hashed(token: str) -> bytes:
    return blake2b(token.encode(), digest_size=16).digest()


def opens(token: str, *locks: bytes) -> bool:
    key = hashed(token)
    return any(compare_digest(key, lock) for lock in locks)
