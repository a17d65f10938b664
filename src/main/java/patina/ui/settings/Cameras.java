package patina.ui.settings;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import patina.asset.Encode;
import patina.asset.Fields;
import patina.asset.Reading;
import patina.finding.FindingException;
import patina.geometry.Vec3;
import patina.geometry.Viewpoint;
import patina.ron.Ron;
import patina.ron.RonValue;

/** Where the cameras were left, by the full path of their level, oldest first. A level's first is the one that was shown. */
public record Cameras(Map<String, List<Viewpoint>> byLevel) {
    private static final int MOST_LEVELS = 200;

    /** Metres. Anything further off is damage, and would show nothing. */
    private static final double FARTHEST = 1e7;

    /** {@code cameras.ron}. */
    static final Format<Cameras> FORMAT = new Format<>() {
        @Override
        public Cameras fallback() {
            return new Cameras(Map.of());
        }

        @Override
        public Cameras read(Reading in, RonValue root) throws FindingException {
            return new Cameras(
                    in.mapOf(in.listOf(value -> viewpoint(in, value))).decode(root));
        }

        @Override
        public RonValue write(Cameras value) {
            Map<String, RonValue> levels = new LinkedHashMap<>();
            value.byLevel()
                    .forEach((level, views) -> levels.put(
                            level, Ron.list(views.stream().map(Cameras::encode).toList())));
            return Ron.dict(levels);
        }
    };

    private static Viewpoint viewpoint(Reading in, RonValue value) throws FindingException {
        Fields fields = in.fields(value, "position", "rotation", "fov", "ortho_height");
        Vec3 position = fields.require("position", in::vec3);
        if (position.length() > FARTHEST) {
            throw in.invalid(value, "This camera is too far off to show anything. Remove it.");
        }
        return new Viewpoint(
                position,
                fields.require("rotation", in::vec3),
                fields.require("fov", in.numberIn(1, 179)),
                fields.get("ortho_height", in.numberIn(0, FARTHEST), 0.0));
    }

    private static RonValue encode(Viewpoint view) {
        return Ron.struct("")
                .field("position", Encode.vec3(view.position()))
                .field("rotation", Encode.vec3(view.rotationDegrees()))
                .field("fov", Ron.number(view.fovYDegrees()))
                .unless("ortho_height", Ron.number(view.orthoHeight()), Ron.number(0))
                .build();
    }

    public List<Viewpoint> of(Path level) {
        return byLevel.getOrDefault(level.toString(), List.of());
    }

    public Cameras with(Path level, List<Viewpoint> views) {
        Map<String, List<Viewpoint>> changed = new LinkedHashMap<>(byLevel);
        changed.remove(level.toString());
        changed.put(level.toString(), List.copyOf(views));
        changed.keySet().stream()
                .limit(Math.max(0, changed.size() - MOST_LEVELS))
                .toList()
                .forEach(changed::remove);
        return new Cameras(changed);
    }
}
