FROM python:3.14-slim

WORKDIR /usr/src/turncoat
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY src src
RUN pip install --no-cache-dir --constraint constraints.txt ".[postgres]" \
    && useradd --uid 10001 turncoat \
    && install --directory --owner turncoat --mode 700 /data

USER turncoat
WORKDIR /data
VOLUME /data
ENV TURNCOAT_ADDRESS=0.0.0.0 TURNCOAT_DATA=/data
EXPOSE 29305 7000
HEALTHCHECK CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:29305/healthz')"]
ENTRYPOINT ["turncoat"]
CMD ["serve"]
