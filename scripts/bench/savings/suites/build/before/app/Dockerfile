FROM dtp-uncached:1
WORKDIR /app
COPY . .
RUN sh install.sh
CMD ["sh", "greet.sh"]
