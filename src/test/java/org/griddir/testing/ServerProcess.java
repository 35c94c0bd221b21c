package org.griddir.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.griddir.cli.Main;

/** A server that runs beside a test and never outlives its JVM. All that it prints goes to a log. */
public final class ServerProcess implements AutoCloseable {
    private final Process process;
    private final Path log;

    public ServerProcess(Path log, Map<String, String> variables, List<?> command) {
        ProcessBuilder builder = new ProcessBuilder(
                        command.stream().map(String::valueOf).toList())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().putAll(variables);
        this.log = log;
        this.process = Scratch.unchecked(builder::start);
        Runtime.getRuntime().addShutdownHook(new Thread(process::destroyForcibly));
    }

    /** The command that runs griddir in a JVM of its own, from the classes under test. */
    public static List<Object> griddir(Object... arguments) {
        Stream<Object> java = Stream.of(
                Path.of(System.getProperty("java.home"), "bin", "java"),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "--config",
                "/dev/null");
        return Stream.concat(java, Stream.of(arguments)).toList();
    }

    /** Fails with the log if the server ends first. */
    public ServerProcess await(String what, Callable<Boolean> ready) {
        Await.until(what, () -> !process.isAlive() || ready.call());
        assertThat(process.isAlive()).as("the server runs, after%n%s", log()).isTrue();
        return this;
    }

    public ServerProcess awaitPort(int port) {
        return await("port " + port + " is open", () -> {
            new Socket(InetAddress.getLoopbackAddress(), port).close();
            return true;
        });
    }

    public long pid() {
        return process.pid();
    }

    /** For a program that ends by itself. */
    public int exitCode() {
        Await.until("it has ended", () -> !process.isAlive());
        return process.exitValue();
    }

    public String log() {
        return Scratch.read(log);
    }

    /** Such as STOP, which makes a hung server, and CONT. */
    public void signal(String name) {
        Run.program(Map.of(), "sh", "-c", "kill -" + name + " " + process.pid()).succeeded();
    }

    public void stopGently() {
        process.destroy();
        process.onExit().join();
    }

    /** As kill -9 does. */
    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
