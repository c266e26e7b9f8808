# A game's own server. Build it in the folder of a runnable jar that has engine-online in it:
#   docker build -f server.Dockerfile --build-arg JAR=my-game.jar -t my-game-server FOLDER
FROM eclipse-temurin:17-jre
ARG JAR
RUN install -d -o 10001 -g 10001 /data
COPY ${JAR} /game.jar
USER 10001:10001
EXPOSE 7000/udp 7000/tcp
ENTRYPOINT ["java", "-XX:MaxRAMPercentage=60", "-Dtickwork.data=/data", "-jar", "/game.jar", "--serve", "7000", "--online", "--bind", "0.0.0.0"]
