package org.griddir.cli;

import java.util.List;
import java.util.function.Supplier;
import picocli.CommandLine;

/** The table of commands. Building them all is slow, so a run builds only the one that it names. */
final class Commands {
    private record Row(String name, Supplier<Subcommand> command) {}

    private static final List<Row> TABLE = List.of(
            new Row("render", RenderCommand::new),
            new Row("boot", BootCommand::new),
            new Row("stop", StopCommand::new),
            new Row("restart", RestartCommand::new),
            new Row("status", StatusCommand::new),
            new Row("format", FormatCommand::new),
            new Row("doctor", DoctorCommand::new),
            new Row("watch", WatchCommand::new),
            new Row("admin", AdminCommand::new),
            new Row("listgrids", ListGridsCommand::new),
            new Row("job", JobCommand::new),
            new Row("distcp", DistcpCommand::new),
            new Row("fs", FsCommand::new),
            new Row("exec", ExecCommand::new),
            new Row("env", EnvCommand::new),
            new Row("check", CheckCommand::new),
            new Row("plan", PlanCommand::new),
            new Row("apply", ApplyCommand::new),
            new Row("explain", ExplainCommand::new),
            new Row("show", ShowCommand::new),
            new Row("hosts", HostsCommand::new),
            new Row("export", ExportCommand::new),
            new Row("import", ImportCommand::new),
            new Row("history", HistoryCommand::new),
            new Row("rollback", RollbackCommand::new),
            new Row("tune", TuneCommand::new),
            new Row("decommission", DecommissionCommand::new),
            new Row("roll", RollCommand::new),
            new Row("canary", CanaryCommand::new),
            new Row("serve", ServeCommand::new),
            new Row("schema", SchemaCommand::new),
            new Row("complete", CompleteCommand::new),
            new Row("manual", ManualCommand::new));

    private Commands() {}

    /** The command that the arguments name; all of them, for help and suggestions, if they name none. */
    static List<CommandLine> neededFor(List<String> arguments) {
        String word = firstWord(arguments);
        List<Row> named = TABLE.stream().filter(row -> row.name().equals(word)).toList();
        return (named.isEmpty() ? TABLE : named).stream().map(Commands::build).toList();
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
