package patina.edit.recovery;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import patina.asset.AssetEntry;
import patina.asset.AssetRef;
import patina.asset.Fields;
import patina.asset.Reading;
import patina.edit.TextDraft;
import patina.finding.FindingException;
import patina.finding.SourceText;
import patina.project.Catalog;
import patina.project.Project;
import patina.project.ShaderStore;
import patina.project.TextChange;
import patina.ron.Ron;
import patina.ron.RonValue;
import patina.ron.RonWriter;

/** The texts of a shader, of which at least one has unsaved typing. */
public record UnsavedShader(AssetRef schema, List<Text> files) implements Unsaved {
    /** What a file held, and what it is to hold. */
    public record Text(String path, String before, String after) {
        boolean isEdited() {
            return !before.equals(after);
        }

        /** One undo step away from the file as it was. Following the file as it is raises a conflict if they differ. */
        public TextDraft draft() {
            TextDraft draft = new TextDraft(SourceText.of(path, before));
            draft.type(after.replace("\r\n", "\n"));
            draft.endStep();
            return draft;
        }
    }

    public static UnsavedShader of(AssetEntry schema, Collection<TextDraft> drafts) {
        return new UnsavedShader(
                schema.ref(),
                drafts.stream()
                        .map(draft -> {
                            TextChange change = draft.change();
                            String before = change.before().text();
                            return new Text(
                                    draft.file(),
                                    before,
                                    draft.isDirty() ? change.after().text() : before);
                        })
                        .toList());
    }

    @Override
    public Snapshot snapshot(Catalog catalog, Instant now) {
        RonValue body = Ron.list(files.stream()
                .map(text -> Ron.struct("")
                        .field("file", Ron.string(text.path()))
                        .field("before", Ron.string(text.before()))
                        .field("after", Ron.string(text.after()))
                        .build())
                .toList());
        return new Snapshot(Snapshot.Kind.SHADER, schema, "", now, RonWriter.write(body));
    }

    @Override
    public List<SourceText> texts(Project project) {
        return files.stream()
                .map(text -> SourceText.of(text.path(), text.after()))
                .toList();
    }

    public static UnsavedShader in(Snapshot snapshot) throws FindingException {
        Reading in = new Reading(SourceText.of(snapshot.subject().path(), snapshot.body()));
        List<Text> files = new ArrayList<>();
        for (RonValue item : in.items(Ron.parse(in.source()))) {
            Fields fields = in.fields(item, "file", "before", "after");
            files.add(new Text(
                    Snapshot.inAssets(fields.require("file", in::text)),
                    fields.require("before", in::text),
                    fields.require("after", in::text)));
        }
        return new UnsavedShader(snapshot.subject(), files);
    }

    Leftover.FileState stateIn(Project project) {
        try {
            boolean same = true;
            for (Text text : files) {
                same &= !text.isEdited()
                        || new ShaderStore(project).read(text.path()).text().equals(text.before());
            }
            return Leftover.FileState.of(same);
        } catch (FindingException unreadable) {
            return Leftover.FileState.GONE;
        }
    }
}
