# Untested as an image: its commands have been run by hand, but it has never been built.
# docs/deploying.md says how to run it.
FROM python:3.11-slim AS build
WORKDIR /source
COPY pyproject.toml hatch_build.py README.md LICENSE ./
COPY src src
RUN python -m venv /opt/kenloom && /opt/kenloom/bin/pip install --no-cache-dir '.[postgresql,word]'

FROM python:3.11-slim
COPY --from=build /opt/kenloom /opt/kenloom
RUN useradd --uid 10001 --home-dir /data kenloom && install -d -o kenloom -g kenloom -m 700 /data
ENV PATH=/opt/kenloom/bin:$PATH
USER 10001
# Every command's default data folder is here, and so is the cache of compiled code.
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=60s \
  CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/health')"]
ENTRYPOINT ["kenloom"]
CMD ["serve", "--host", "0.0.0.0"]
