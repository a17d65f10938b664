package patina.ui.inspector;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;
import patina.asset.AssetRef;
import patina.asset.Encode;
import patina.edit.LookSwitch;
import patina.edit.SkyEdits;
import patina.material.TextureRole;
import patina.project.Catalog;
import patina.scene.AmbientOcclusion;
import patina.scene.Environment;
import patina.scene.Fog;
import patina.scene.Scene;
import patina.ui.drag.DropSite;
import patina.ui.inspector.EnvironmentRows.Range;
import patina.ui.session.Session;
import patina.ui.widget.AssetPicker;
import patina.ui.widget.Controls;

/** The level's sky and effects, which the inspector shows while nothing is selected. */
final class EnvironmentForm extends VBox {
    private final Session session;
    private final EnvironmentRows rows;

    EnvironmentForm(Session session, AssetPicker picker) {
        this.session = session;
        rows = new EnvironmentRows(session);
        setId("environment");
        Form shadows = rows.switched(
                "Point and spot shadows",
                LookSwitch.LOCAL_SHADOWS,
                "Whether the point and spot lights that have Shadows ticked cast them");
        Label about = Controls.paragraph("", "hint");
        session.state()
                .map(state -> state.level().document().file().isPrefab())
                .subscribe(prefab -> about.setText(
                        prefab
                                ? "Nothing is selected. This look is for working on the prefab, and no level"
                                        + " takes it on."
                                : "Nothing is selected, so this is the level's look. Click an actor to see its"
                                        + " transform and materials."));
        getChildren().addAll(about, image(picker), sky(), exposure(), fog(), occlusion(), bloom(), shadows);
        session.state().subscribe(state -> rows.show(state.scene().environment()));
        // A slider's drag shows in its field too.
        session.shown().map(Scene::environment).subscribe((before, shown) -> rows.show(shown));
    }

    private Form image(AssetPicker picker) {
        Form form = rows.switched(
                "Environment image", LookSwitch.IMAGE, "Whether the image takes the place of the procedural sky");
        Hyperlink link = Controls.describe(
                new Hyperlink(),
                "environment-image",
                "Reveal the image in the Asset Browser. Drop a panorama here, at best a Radiance .hdr file.");
        link.setMnemonicParsing(false);
        Runnable pick = () -> picker.pickTexture(
                "Choose an environment image",
                session.catalog(),
                image -> session.apply(SkyEdits.use(image, session.document().scene(), session.catalog())));
        Button choose = Controls.button(
                "environment-image-choose",
                "",
                MaterialDesignI.IMAGE_SEARCH_OUTLINE,
                "Choose an environment image",
                pick);
        Button clear = Controls.button(
                "environment-image-clear",
                "",
                MaterialDesignC.CLOSE,
                "Remove the environment image",
                () -> session.apply(SkyEdits.clear(session.document().scene())));
        form.row("Image", link, Controls.spacer(), choose, clear);
        DropSite.install(
                form, (drag, pointer) -> DropSite.Offer.of(drag.hoverSky(session.catalog()), Optional.empty()));
        Label missing = Controls.paragraph(
                "The image is missing, so the procedural sky stands in. Problems says why.", "is-error");
        missing.setId("environment-image-missing");
        form.getChildren().add(missing);
        rows.follow(environment -> {
            Catalog catalog = session.catalog();
            Optional<AssetRef> image = Optional.ofNullable(environment.image().texture());
            link.setText(image.map(catalog::nameOf).orElse("None"));
            link.setOnAction(event ->
                    image.flatMap(catalog.registry()::find).ifPresentOrElse(session.locateRequests()::send, pick));
            Controls.setShown(clear, image.isPresent());
            Controls.setShown(missing, LookSwitch.IMAGE.isOn(environment) && !showsImage(environment));
        });
        rows.row(
                form,
                LookSwitch.IMAGE::isOn,
                "Rotation",
                rows.number(
                        "image rotation",
                        "Degrees about the vertical",
                        new Range(-Double.MAX_VALUE, Double.MAX_VALUE, -180, 180),
                        now -> now.image().rotationDegrees(),
                        (now, value) -> now.withImage(now.image().withRotation(value))));
        rows.row(
                form,
                LookSwitch.IMAGE::isOn,
                "Intensity",
                rows.number(
                        "image intensity",
                        "Multiplies the image's light",
                        Range.fromZero(4),
                        now -> now.image().intensity(),
                        (now, value) -> now.withImage(now.image().withIntensity(value))));
        return form;
    }

    private boolean showsImage(Environment environment) {
        return environment
                .image()
                .shown()
                .flatMap(ref -> session.catalog().texture(ref, TextureRole.COLOR))
                .isPresent();
    }

    private Form sky() {
        Form form = new Form("Procedural sky", MaterialDesignW.WEATHER_PARTLY_CLOUDY);
        form.getChildren()
                .addAll(
                        rows.color(
                                "zenith colour",
                                "Zenith",
                                Environment::zenith,
                                (now, color) -> now.withSky(color, now.horizon(), now.ground(), now.skyIntensity())),
                        rows.color(
                                "horizon colour",
                                "Horizon",
                                Environment::horizon,
                                (now, color) -> now.withSky(now.zenith(), color, now.ground(), now.skyIntensity())),
                        rows.color(
                                "ground colour",
                                "Ground",
                                Environment::ground,
                                (now, color) -> now.withSky(now.zenith(), now.horizon(), color, now.skyIntensity())));
        form.row(
                "Intensity",
                rows.number(
                        "sky intensity",
                        "Multiplies the three colours",
                        Range.fromZero(4),
                        Environment::skyIntensity,
                        (now, value) -> now.withSky(now.zenith(), now.horizon(), now.ground(), value)));
        rows.follow(environment -> Controls.setShown(form, !showsImage(environment)));
        return form;
    }

    private Form exposure() {
        Form form = rows.switched("Exposure", LookSwitch.EXPOSURE, "Whether the exposure counts");
        rows.row(
                form,
                LookSwitch.EXPOSURE::isOn,
                "Stops",
                rows.number(
                        "exposure",
                        "Each stop doubles the picture's light, from -30 to 30",
                        new Range(-30, 30, -5, 5),
                        Environment::exposure,
                        (now, value) -> now.withExposure(now.exposureEnabled(), value)));
        return form;
    }

    private Form fog() {
        Form form = rows.switched("Fog", LookSwitch.FOG, "Whether surfaces fade with distance");
        Predicate<Environment> on = LookSwitch.FOG::isOn;
        Predicate<Environment> linear = now -> now.fog().mode() == Fog.Mode.LINEAR;
        ChoiceBox<Fog.Mode> modes = Controls.choice(
                "environment-fog-mode", "How the fog thickens with distance", List.of(Fog.Mode.values()), Encode::word);
        Consumer<Optional<Fog.Mode>> shown = Controls.onUserChoice(
                modes,
                mode -> rows.change("fog mode", now -> now.withFog(now.fog().withMode(mode))));
        rows.follow(environment -> shown.accept(Optional.of(environment.fog().mode())));
        rows.row(form, on, "Kind", modes);
        Node tint = rows.color(
                "fog colour",
                "Colour",
                now -> now.fog().color(),
                (now, color) -> now.withFog(now.fog().withColor(color)));
        form.getChildren().add(tint);
        rows.follow(environment -> Controls.setShown(tint, on.test(environment)));
        rows.row(
                form,
                on,
                "Start",
                rows.number(
                        "fog start",
                        "Metres of clear air before the fog",
                        Range.fromZero(100),
                        now -> now.fog().start(),
                        (now, value) -> now.withFog(now.fog()
                                .withRange(value, Math.max(value, now.fog().end())))));
        rows.row(
                form,
                on.and(linear),
                "End",
                rows.number(
                        "fog end",
                        "Metres at which the fog hides everything",
                        Range.fromZero(300),
                        now -> now.fog().end(),
                        (now, value) -> now.withFog(
                                now.fog().withRange(Math.min(value, now.fog().start()), value))));
        rows.row(
                form,
                on.and(linear.negate()),
                "Density",
                rows.number(
                        "fog density",
                        "Per metre: at 0.02, about a third is left after 50 m",
                        Range.fromZero(0.2),
                        now -> now.fog().density(),
                        (now, value) -> now.withFog(now.fog().withDensity(value))));
        rows.row(
                form,
                on,
                "Haze",
                rows.number(
                        "fog haze",
                        "How high the fog climbs the sky, from 0 to 1",
                        Range.of(0, 1),
                        now -> now.fog().haze(),
                        (now, value) -> now.withFog(now.fog().withHaze(value))));
        return form;
    }

    private Form occlusion() {
        Form form = rows.switched(
                "Ambient occlusion", LookSwitch.OCCLUSION, "Whether near surfaces block the light of the sky");
        rows.row(
                form,
                LookSwitch.OCCLUSION::isOn,
                "Radius",
                rows.number(
                        "occlusion radius",
                        "Metres within which a surface blocks the sky, from 0.01 to 100",
                        new Range(AmbientOcclusion.LEAST_RADIUS, AmbientOcclusion.GREATEST_RADIUS, 0.1, 5),
                        now -> now.occlusion().radius(),
                        (now, value) -> now.withOcclusion(now.occlusion().withRadius(value))));
        rows.row(
                form,
                LookSwitch.OCCLUSION::isOn,
                "Intensity",
                rows.number(
                        "occlusion intensity",
                        "1 is true to life, and up to 8 is darker",
                        new Range(0, AmbientOcclusion.GREATEST_INTENSITY, 0, 4),
                        now -> now.occlusion().intensity(),
                        (now, value) -> now.withOcclusion(now.occlusion().withIntensity(value))));
        return form;
    }

    private Form bloom() {
        Form form = rows.switched("Bloom", LookSwitch.BLOOM, "Whether what is brighter than white glows");
        Predicate<Environment> on = LookSwitch.BLOOM::isOn;
        rows.row(
                form,
                on,
                "Threshold",
                rows.number(
                        "bloom threshold",
                        "The brightness above which light spreads, where 1 is white",
                        Range.fromZero(4),
                        now -> now.bloom().threshold(),
                        (now, value) -> now.withBloom(now.bloom().withThreshold(value))));
        rows.row(
                form,
                on,
                "Intensity",
                rows.number(
                        "bloom intensity",
                        "The share of that light which glows, from 0 to 1",
                        Range.of(0, 1),
                        now -> now.bloom().intensity(),
                        (now, value) -> now.withBloom(now.bloom().withIntensity(value))));
        rows.row(
                form,
                on,
                "Spread",
                rows.number(
                        "bloom spread",
                        "From 0 for a tight glow to 1 for a wide one",
                        Range.of(0, 1),
                        now -> now.bloom().spread(),
                        (now, value) -> now.withBloom(now.bloom().withSpread(value))));
        return form;
    }
}
