FROM dtp-uncached:1
WORKDIR /app
COPY install.sh packages.lock ./
RUN sh install.sh
COPY . .
CMD ["sh", "greet.sh"]
