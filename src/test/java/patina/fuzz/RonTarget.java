package patina.fuzz;

import java.util.List;
import java.util.function.UnaryOperator;
import patina.asset.AssetFile;
import patina.asset.AssetId;
import patina.asset.Reading;
import patina.finding.FindingException;
import patina.finding.SourceText;
import patina.geometry.Vec3;
import patina.material.MaterialCodec;
import patina.material.SchemaCodec;
import patina.ron.BothReaders;
import patina.ron.Ron;
import patina.ron.RonValue;
import patina.ron.RonWriter;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Scene;
import patina.scene.Transform;
import patina.scene.file.BothDecoders;
import patina.scene.file.LevelFile;

/** The quick readers agree with the grammar and the general decoder. Any bytes give a finding, or a value that survives being written and, as an asset, being edited and saved. */
public final class RonTarget {
    private static final AssetId ID = AssetId.derived("fuzz", 0);

    private RonTarget() {}

    public static void fuzzerTestOneInput(byte[] bytes) {
        readsAsTheGrammarDoes(bytes);
        AssetFile file;
        try {
            file = AssetFile.parse(SourceText.decode("a.ron", bytes));
        } catch (FindingException refused) {
            return;
        }
        readsBack(file.root());
        try {
            decode(file);
        } catch (FindingException refused) {
            // A finding is a fair answer.
        }
    }

    private static void readsAsTheGrammarDoes(byte[] bytes) {
        try {
            SourceText source = SourceText.decode("a.ron", bytes);
            BothReaders.requireAgreement(source);
            BothDecoders.requireAgreement(source);
        } catch (FindingException noText) {
            // Then no reader gets to see it.
        }
    }

    private static void readsBack(RonValue value) {
        String written = RonWriter.write(value);
        if (!RonWriter.write(parsed(SourceText.of("written.ron", written))).equals(written)) {
            throw new AssertionError("This reads back as another value: " + written);
        }
    }

    private static RonValue parsed(SourceText written) {
        try {
            return Ron.parse(written);
        } catch (FindingException broken) {
            throw new AssertionError("This does not read back: " + written.text(), broken);
        }
    }

    private static void decode(AssetFile file) throws FindingException {
        Reading in = new Reading(file.source());
        if (MaterialCodec.holdsMaterial(file.root())) {
            MaterialCodec.decode(in, file.root());
        } else if (Reading.nameOf(file.root()).equalsIgnoreCase(SchemaCodec.SCHEMA)) {
            SchemaCodec.decode(in, file.root());
        } else {
            editAndSave(LevelFile.read(file.source()));
        }
        parsed(file.withId(ID));
    }

    /** Renames and moves every actor and adds one, then removes them all. A save reads its own text back. */
    private static void editAndSave(LevelFile level) {
        Scene scene = level.scene();
        for (Actor actor : level.scene().actors()) {
            scene = scene.with(actor.withName(actor.name() + "'").withTransform(Transform.at(Vec3.ONE)));
        }
        scene = scene.with(new Actor(ActorId.of("added by the fuzzer"), "Added", Transform.IDENTITY, List.of()));
        level.holding(scene, ID, UnaryOperator.identity()).holding(Scene.EMPTY, ID, UnaryOperator.identity());
    }
}
