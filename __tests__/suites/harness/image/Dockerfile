FROM dtp-busybox:1
COPY greeting /greeting
CMD ["sh", "-c", "echo booting; sleep 0.3; touch /tmp/ready; sleep 900"]
