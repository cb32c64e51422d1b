"""Send an asset as the request's headers ask: compressed, plain, or not again (RFC 9110)."""

import re
from http import HTTPStatus

from aiohttp import ETag, web

from turncoat.server.http.static import Asset

CODING = re.compile(r"\s*([\w*-]+)\s*(?:;\s*q=([01](?:\.\d*)?)\s*)?", re.ASCII)


def prefers_gzip(accept_encoding: str) -> bool:
    codings = (CODING.fullmatch(item) for item in accept_encoding.lower().split(","))
    weights = {coding[1]: float(coding[2] or 1) for coding in codings if coding}
    unnamed = weights.get("*", 0)
    gzip = weights.get("gzip", unnamed)
    return gzip > 0 and gzip >= weights.get("identity", unnamed)


def serve(request: web.Request, asset: Asset, caching: str = "no-cache") -> web.Response:
    response = web.Response(headers={"Cache-Control": caching, "Vary": "Accept-Encoding"})
    # Weak, because the plain and the compressed bytes share it.
    response.etag = ETag(asset.digest, is_weak=True)
    if any(tag.value in (asset.digest, "*") for tag in request.if_none_match or ()):
        response.set_status(HTTPStatus.NOT_MODIFIED)
        return response
    response.headers["Content-Type"] = asset.type
    if prefers_gzip(",".join(request.headers.getall("Accept-Encoding", []))):
        response.headers["Content-Encoding"] = "gzip"
        response.body = asset.gzipped
    else:
        response.body = asset.plain
    return response
