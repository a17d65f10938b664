package patina.project;

import patina.asset.Encode;
import patina.asset.Fields;
import patina.asset.Reading;
import patina.finding.FindingException;
import patina.material.ImageSource;
import patina.material.ResolvedTexture;
import patina.material.Sampling;
import patina.material.TextureRole;
import patina.ron.Ron;
import patina.ron.RonValue;

/** The import settings in an image's sidecar. */
public record TextureMeta(ColorSpace colorSpace, Sampling.Wrap wrap, Filter filter, boolean flipGreen) {
    public static final TextureMeta DEFAULT =
            new TextureMeta(ColorSpace.AUTO, Sampling.Wrap.REPEAT, Filter.LINEAR, false);

    private static final String ROOT = "TextureMeta";

    public enum ColorSpace {
        /** The role of the slot decides. */
        AUTO,
        SRGB,
        LINEAR
    }

    public enum Filter {
        LINEAR,
        NEAREST
    }

    public static TextureMeta decode(Reading in, RonValue value) throws FindingException {
        in.expectRoot(value, ROOT);
        Fields fields = in.fields(value, "color_space", "wrap", "filter", "flip_green", "version", "id");
        return new TextureMeta(
                fields.get("color_space", in.constant(ColorSpace.class), DEFAULT.colorSpace),
                fields.get("wrap", in.constant(Sampling.Wrap.class), DEFAULT.wrap),
                fields.get("filter", in.constant(Filter.class), DEFAULT.filter),
                fields.get("flip_green", in::flag, DEFAULT.flipGreen));
    }

    public RonValue.Struct encode() {
        return Ron.struct(ROOT)
                .field("color_space", Encode.constant(colorSpace))
                .field("wrap", Encode.constant(wrap))
                .field("filter", Encode.constant(filter))
                .unless("flip_green", Ron.bool(flipGreen), Ron.bool(DEFAULT.flipGreen))
                .build();
    }

    ResolvedTexture apply(ImageSource image, TextureRole role) {
        boolean srgb = colorSpace == ColorSpace.AUTO ? role == TextureRole.COLOR : colorSpace == ColorSpace.SRGB;
        return new ResolvedTexture(
                image,
                srgb,
                new Sampling(wrap, wrap, filter == Filter.LINEAR, 0, Sampling.UvTransform.IDENTITY),
                flipGreen && role == TextureRole.NORMAL);
    }
}
