package patina.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import patina.asset.InterruptedChange;
import patina.finding.FindingException;
import patina.project.Project;
import patina.project.upgrade.FileChange;
import patina.project.upgrade.Upgrade;
import patina.project.upgrade.UpgradePlan;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "upgrade-project",
        sortOptions = false,
        description = "Shows as a diff, or makes, the upgrade of a project to the present file format.")
final class UpgradeCommand extends ReportingCommand {
    @Mixin
    private ProjectOption projectOption = new ProjectOption();

    @Option(names = "--apply", description = "Writes the changes, and keeps the originals under .patina/backups.")
    private boolean apply;

    @Option(names = "--roll-back", description = "Only takes back a change that a kill or a power cut interrupted.")
    private boolean rollBack;

    @Override
    void declareFields(ObjectNode fields) {
        fields.put("applied", false).putNull("backup").putArray("changes");
    }

    @Override
    public void run(Report report) throws FindingException {
        if (apply && rollBack) {
            throw Usage.wrong("--apply and --roll-back contradict each other. Give one of them.");
        }
        Project project = apply || rollBack ? projectOption.openToChange(report) : projectOption.openToRead(report);
        // A preview of half-changed files would not be what --apply does.
        if (rollBack || (!apply && InterruptedChange.find(project.root()).isPresent())) {
            if (rollBack && InterruptedChange.find(project.root()).isEmpty()) {
                report.say("No change is left unfinished.");
            }
            return;
        }
        Upgrade upgrade = new Upgrade(project, progress().headway("Planning the upgrade"));
        UpgradePlan plan = upgrade.plan(List.of());
        plan.findings().forEach(report::add);
        plan.changes().forEach(change -> describe(change, report));
        if (plan.changes().isEmpty()) {
            report.say(plan.findings().isEmpty() ? "The project is up to date." : "Nothing else needs an upgrade.");
        } else if (apply) {
            String backup = upgrade.apply(plan).orElseThrow();
            report.json().put("applied", true).put("backup", backup);
            plan.changes().forEach(change -> report.say((change.isNew() ? "Made    " : "Changed ") + change.path()));
            report.say("Upgraded: " + plan.summary() + ". The originals are in " + backup);
        } else {
            report.say("");
            report.say("Preview: " + plan.summary() + ". Nothing was written; add --apply to upgrade.");
        }
    }

    private void describe(FileChange change, Report report) {
        List<String> diff = change.diff();
        report.json()
                .withArrayProperty("changes")
                .addObject()
                .put("file", change.path())
                .put("new", change.isNew())
                .put("diff", String.join("\n", diff) + "\n");
        if (!apply) {
            diff.forEach(report::sayDiff);
        }
    }
}
