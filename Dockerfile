FROM python:3.11-slim
COPY . /src
RUN pip install --no-cache-dir --constraint /src/constraints.txt /src \
    && useradd spades && install -d -o spades /data
USER spades
ENV SPADES_DATABASE_URL=sqlite:////data/spades.db
# A container's log is kept, and often sent elsewhere, so the admin token stays out of it.
ENV SPADES_PRINT_TOKEN=off
WORKDIR /data
VOLUME /data
EXPOSE 8000
CMD ["spades", "serve", "--host", "0.0.0.0"]
