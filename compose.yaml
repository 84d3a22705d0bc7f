services:
  spades:
    build: .
    ports: ["127.0.0.1:8000:8000"]
    environment:
      SPADES_DATABASE_URL: postgresql://spades:${POSTGRES_PASSWORD:?Choose a password of letters and digits}@db/spades
      SPADES_PUBLIC_URL: ${SPADES_PUBLIC_URL:-}
      SPADES_PROXIES: ${SPADES_PROXIES:-}
      SPADES_ADMIN_TOKEN: ${SPADES_ADMIN_TOKEN:-}
      SPADES_OPEN_SIGNUP: ${SPADES_OPEN_SIGNUP:-}
      SPADES_ENTRY_LIMIT: ${SPADES_ENTRY_LIMIT:-}
      SPADES_SIGNUP_LIMIT: ${SPADES_SIGNUP_LIMIT:-}
      SPADES_LEAGUE_CAPS: ${SPADES_LEAGUE_CAPS:-}
      SPADES_RATE_LIMIT: ${SPADES_RATE_LIMIT:-}
    volumes: ["data:/data"]
    depends_on:
      db: {condition: service_healthy}
    restart: unless-stopped
  db:
    image: postgres:15
    environment:
      POSTGRES_USER: spades
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["db:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=spades"]
      interval: 2s
      retries: 30
    restart: unless-stopped
volumes:
  data:
  db:
