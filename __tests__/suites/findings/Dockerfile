FROM dtp-busybox:1
ARG FLAVOUR
RUN sleep 1.2
