package org.griddir.cli;

import java.util.List;
import java.util.function.Supplier;
import picocli.CommandLine;

/** The table of commands. Building them all is slow, so a run builds only the one that it names. */
final class Commands {
    /** A command, and what the flags {@code --host} and {@code --grid} mean to it. */
    record Row(String name, Supplier<Subcommand> command, HostFlag host, GridFlag grid) {}

    private static final List<Row> TABLE = List.of(
            new Row("render", RenderCommand::new, HostFlag.IDENTITY_OR_ANY, GridFlag.CHOICE),
            new Row("boot", BootCommand::new, HostFlag.IDENTITY, GridFlag.CHOICE),
            new Row("stop", StopCommand::new, HostFlag.THIS_HOST, GridFlag.RUNNING),
            new Row("restart", RestartCommand::new, HostFlag.IDENTITY, GridFlag.CHOICE),
            new Row("status", StatusCommand::new, HostFlag.THIS_HOST, GridFlag.RUNNING),
            new Row("format", FormatCommand::new, HostFlag.IDENTITY, GridFlag.CHOICE),
            new Row("doctor", DoctorCommand::new, HostFlag.IDENTITY, GridFlag.CHOICE),
            new Row("watch", WatchCommand::new, HostFlag.IDENTITY, GridFlag.CHOICE),
            new Row("admin", AdminCommand::new, HostFlag.THIS_HOST, GridFlag.RUNNING),
            new Row("listgrids", ListGridsCommand::new, HostFlag.NONE, GridFlag.NONE),
            new Row("job", JobCommand::new, HostFlag.NONE, GridFlag.ARGUMENT),
            new Row("distcp", DistcpCommand::new, HostFlag.NONE, GridFlag.ARGUMENT),
            new Row("fs", FsCommand::new, HostFlag.NONE, GridFlag.ARGUMENT),
            new Row("exec", ExecCommand::new, HostFlag.NONE, GridFlag.ARGUMENT),
            new Row("env", EnvCommand::new, HostFlag.NONE, GridFlag.ARGUMENT),
            new Row("check", CheckCommand::new, HostFlag.NONE, GridFlag.AMONG_FILES),
            new Row("plan", PlanCommand::new, HostFlag.NONE, GridFlag.ONLY_IN_FILES),
            new Row("apply", ApplyCommand::new, HostFlag.NONE, GridFlag.ONLY_IN_FILES),
            new Row("explain", ExplainCommand::new, HostFlag.ARGUMENT, GridFlag.CHOICE),
            new Row("show", ShowCommand::new, HostFlag.NONE, GridFlag.ARGUMENT),
            new Row("hosts", HostsCommand::new, HostFlag.NONE, GridFlag.ARGUMENT),
            new Row("export", ExportCommand::new, HostFlag.NONE, GridFlag.ARGUMENT),
            new Row("import", ImportCommand::new, HostFlag.NONE, GridFlag.CHOICE),
            new Row("history", HistoryCommand::new, HostFlag.NONE, GridFlag.ARGUMENT),
            new Row("rollback", RollbackCommand::new, HostFlag.NONE, GridFlag.ARGUMENT),
            new Row("tune", TuneCommand::new, HostFlag.THIS_HOST, GridFlag.NONE),
            new Row("decommission", DecommissionCommand::new, HostFlag.ARGUMENT, GridFlag.ARGUMENT),
            new Row("roll", RollCommand::new, HostFlag.NONE, GridFlag.ARGUMENT),
            new Row("canary", CanaryCommand::new, HostFlag.NONE, GridFlag.ARGUMENT),
            new Row("serve", ServeCommand::new, HostFlag.NONE, GridFlag.NONE),
            new Row("schema", SchemaCommand::new, HostFlag.NONE, GridFlag.NONE),
            new Row("complete", CompleteCommand::new, HostFlag.NONE, GridFlag.NONE),
            new Row("manual", ManualCommand::new, HostFlag.NONE, GridFlag.NONE));

    private Commands() {}

    /** The command that the arguments name; all of them, for help and suggestions, if they name none. */
    static List<CommandLine> neededFor(List<String> arguments) {
        String word = firstWord(arguments);
        List<Row> named = TABLE.stream().filter(row -> row.name().equals(word)).toList();
        return (named.isEmpty() ? TABLE : named).stream().map(Commands::build).toList();
    }

    static Row row(String name) {
        return TABLE.stream().filter(row -> row.name().equals(name)).findFirst().orElseThrow();
    }

    private static String firstWord(List<String> arguments) {
        int index = 0;
        while (index < arguments.size() && arguments.get(index).startsWith("-")) {
            index += SettingFlags.takesValue(arguments.get(index)) ? 2 : 1;
        }
        return index < arguments.size() ? arguments.get(index) : "";
    }

    private static CommandLine build(Row row) {
        CommandLine command = new CommandLine(row.command().get());
        SettingFlags.addTo(command.getCommandSpec());
        return command;
    }
}
