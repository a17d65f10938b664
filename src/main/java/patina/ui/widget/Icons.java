package patina.ui.widget;

import java.util.Collection;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;
import patina.asset.AssetKind;
import patina.edit.LookSwitch;
import patina.finding.Finding;
import patina.scene.Brush;
import patina.scene.Camera;
import patina.scene.Component;
import patina.scene.Light;
import patina.scene.ModelRenderer;
import patina.scene.PlacedPrefab;
import patina.scene.Properties;
import patina.scene.SkinnedRenderer;
import patina.scene.Surfaced;
import patina.scene.Terrain;

/** The icon that stands for each kind of thing, the same in every panel. */
public final class Icons {
    private Icons() {}

    public static Ikon of(LookSwitch part) {
        return switch (part) {
            case IMAGE -> MaterialDesignP.PANORAMA_HORIZONTAL_OUTLINE;
            case EXPOSURE -> MaterialDesignC.CAMERA_IRIS;
            case FOG -> MaterialDesignW.WEATHER_FOG;
            case OCCLUSION -> MaterialDesignC.CIRCLE_HALF_FULL;
            case BLOOM -> MaterialDesignF.FLARE;
            case LOCAL_SHADOWS -> MaterialDesignB.BOX_SHADOW;
        };
    }

    public static Ikon of(AssetKind kind) {
        return switch (kind) {
            case MATERIAL -> MaterialDesignC.CIRCLE;
            case INSTANCE -> MaterialDesignC.CIRCLE_MULTIPLE_OUTLINE;
            case SCHEMA -> MaterialDesignC.CODE_BRACES;
            case TEXTURE -> MaterialDesignI.IMAGE_OUTLINE;
            case MODEL -> MaterialDesignS.SHAPE_OUTLINE;
            case LEVEL -> MaterialDesignM.MAP_OUTLINE;
            case PREFAB -> MaterialDesignP.PACKAGE_VARIANT_CLOSED;
            case UNKNOWN -> MaterialDesignF.FILE_ALERT_OUTLINE;
        };
    }

    public static Ikon of(Component component) {
        if (component instanceof Light light) {
            return light.kind() == Light.Kind.DIRECTIONAL
                    ? MaterialDesignW.WHITE_BALANCE_SUNNY
                    : MaterialDesignL.LIGHTBULB_OUTLINE;
        }
        if (component instanceof ModelRenderer) {
            return component instanceof SkinnedRenderer ? MaterialDesignR.RUN : of(AssetKind.MODEL);
        }
        if (component instanceof Properties) {
            return MaterialDesignF.FORMAT_LIST_BULLETED;
        }
        if (component instanceof Terrain) {
            return MaterialDesignI.IMAGE_FILTER_HDR;
        }
        if (component instanceof PlacedPrefab) {
            return of(AssetKind.PREFAB);
        }
        if (component instanceof Surfaced) {
            return component instanceof Brush ? MaterialDesignW.WALL : MaterialDesignC.CUBE_OUTLINE;
        }
        return component instanceof Camera ? MaterialDesignV.VIDEO_OUTLINE : MaterialDesignH.HELP_CIRCLE_OUTLINE;
    }

    /** The icon for the worst of the findings, or a tick when there are none. */
    public static FontIcon health(Collection<Finding> findings) {
        if (findings.stream().anyMatch(Finding::isError)) {
            return Controls.styled(new FontIcon(MaterialDesignC.CLOSE_OCTAGON), "is-error");
        }
        return findings.isEmpty()
                ? Controls.styled(new FontIcon(MaterialDesignC.CHECK_CIRCLE), "is-fine")
                : Controls.styled(new FontIcon(MaterialDesignA.ALERT), "is-warning");
    }
}
