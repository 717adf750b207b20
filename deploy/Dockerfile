# From the clone's root: docker build -f deploy/Dockerfile -t okey101 .
FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/okey101
# As constraints, the pins bring in nothing that only the tests need.
RUN /opt/okey101/bin/pip install --no-cache-dir --only-binary :all: --constraint requirements.txt .
RUN /opt/okey101/bin/pip uninstall --yes pip setuptools

FROM python:3.11-slim
COPY --from=build /opt/okey101 /opt/okey101
ENV PATH=/opt/okey101/bin:$PATH OKEY101_HOST=0.0.0.0
USER 10101:10101
EXPOSE 50101 50102 50111
ENTRYPOINT ["okey101"]
CMD ["serve", "lobby", "engine", "rating", "bot", "gateway"]
