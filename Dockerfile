# docker build -t judge .
# docker run --rm -v "${PWD}:/work" judge submit solution.cpp
FROM debian:12-slim

COPY . /usr/src/judge
RUN /usr/src/judge/scripts/set-up \
 && cmake --install /usr/src/judge/build --strip \
 && rm -rf /usr/src/judge /var/lib/apt/lists/* /var/cache/apt/archives/*.deb \
 && useradd --create-home judge \
 && install -d -o judge -g judge /work

# Not under a home folder, since `docker run --user` gives a user who has none.
ENV JUDGE_CACHE=/tmp/judge-cache
USER judge
WORKDIR /work
ENTRYPOINT ["judge"]
CMD ["--help"]
