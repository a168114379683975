ARG BASE_IMAGE=busybox
FROM ${BASE_IMAGE}

RUN (id app || adduser -D app) && mkdir -p /srv/notes && chown -R app /srv
COPY serve.sh add-note.sh /opt/notes/

USER app
CMD ["sh", "/opt/notes/serve.sh"]
