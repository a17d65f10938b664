package patina.edit.texture;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import patina.geometry.Vec3;
import patina.scene.FaceUv;

/** The ways to place a texture by the outline that it covers. Left, top and the rest are the texture's own. */
public enum Layout {
    FIT("Fit Texture"),
    FIT_WIDTH("Fit Texture Width"),
    FIT_HEIGHT("Fit Texture Height"),
    LEFT("Justify Texture Left"),
    RIGHT("Justify Texture Right"),
    TOP("Justify Texture Top"),
    BOTTOM("Justify Texture Bottom"),
    CENTRE("Centre Texture");

    private final String label;

    Layout(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    /** The mapping of {@code face}, placed on an outline that has those corners. */
    FaceUv of(WorldFace face, List<Vec3> corners) {
        FaceUv uv = face.isSmeared() ? UvMoves.squared(face) : face.uv();
        DoubleSummaryStatistics u = corners.stream().mapToDouble(uv::u).summaryStatistics();
        DoubleSummaryStatistics v = corners.stream().mapToDouble(uv::v).summaryStatistics();
        return switch (this) {
            case FIT -> fitted(uv, u.getMin(), u.getMax(), v.getMin(), v.getMax());
            case FIT_WIDTH -> fitted(uv, u.getMin(), u.getMax(), 0, 1);
            case FIT_HEIGHT -> fitted(uv, 0, 1, v.getMin(), v.getMax());
            case LEFT -> UvMoves.slid(uv, u.getMin(), 0);
            case RIGHT -> UvMoves.slid(uv, u.getMax() - 1, 0);
            case TOP -> UvMoves.slid(uv, 0, v.getMin());
            case BOTTOM -> UvMoves.slid(uv, 0, v.getMax() - 1);
            case CENTRE -> UvMoves.slid(uv, (u.getMin() + u.getMax() - 1) / 2, (v.getMin() + v.getMax() - 1) / 2);
        };
    }

    /** The mapping that gives 0 to 1 where this one gives those ranges. */
    private static FaceUv fitted(FaceUv uv, double left, double right, double top, double bottom) {
        return new FaceUv(
                uv.uAxis().times(1 / (right - left)),
                uv.vAxis().times(1 / (bottom - top)),
                (uv.uOffset() - left) / (right - left),
                (uv.vOffset() - top) / (bottom - top));
    }
}
