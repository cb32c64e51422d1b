# Three nodes behind nginx, on one PostgreSQL. See docs/cluster.md.
name: turncoat

x-node: &node
  build: ..
  restart: unless-stopped
  depends_on:
    database:
      condition: service_healthy
  ulimits:
    nofile: 200000

x-settings: &settings
  TURNCOAT_DATABASE: postgresql://turncoat@database/turncoat
  TURNCOAT_TRUSTED_PROXY: 172.29.30.10
  PGPASSWORD: ${DATABASE_PASSWORD:?choose a password for the database}

# Addresses are fixed, since nginx looks a name up only when it starts.
services:
  balancer:
    image: nginx:stable
    restart: unless-stopped
    ports: ["29305:29305", "7000:7000"]
    volumes: ["./balancer.conf:/etc/nginx/nginx.conf:ro"]
    ulimits:
      nofile: 200000
    networks:
      default: { ipv4_address: 172.29.30.10 }

  node1:
    <<: *node
    environment: { <<: *settings, TURNCOAT_NODE_ADDRESS: 172.29.30.11 }
    networks:
      default: { ipv4_address: 172.29.30.11 }

  node2:
    <<: *node
    environment: { <<: *settings, TURNCOAT_NODE_ADDRESS: 172.29.30.12 }
    networks:
      default: { ipv4_address: 172.29.30.12 }

  node3:
    <<: *node
    environment: { <<: *settings, TURNCOAT_NODE_ADDRESS: 172.29.30.13 }
    networks:
      default: { ipv4_address: 172.29.30.13 }

  database:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: turncoat
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD}
    volumes: ["games:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "turncoat"]
      interval: 2s
      retries: 30
    networks:
      default: { ipv4_address: 172.29.30.20 }

networks:
  default:
    ipam:
      config: [{ subnet: 172.29.30.0/24, ip_range: 172.29.30.128/25 }]

volumes:
  games:
