# From the top of the checkout:
#   mvn -Dquick -DskipTests -Phub -pl engine-online -am package
#   docker build -f engine-online/deploy/hub.Dockerfile -t tickwork-hub engine-online/target/hub
# QUIC's native library needs glibc, so an Alpine image will not do.
FROM eclipse-temurin:17-jre
RUN install -d -o 10001 -g 10001 /data
COPY hub.jar /hub.jar
USER 10001:10001
# The hub's key is kept here.
VOLUME /data
EXPOSE 7000/udp 7000/tcp
ENTRYPOINT ["java", "-XX:MaxRAMPercentage=40", "-Dtickwork.data=/data", "-jar", "/hub.jar", "7000", "--bind", "0.0.0.0"]
