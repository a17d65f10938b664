package patina.ui.widget;

import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import patina.asset.AssetEntry;
import patina.asset.AssetKind;
import patina.material.ImageSource;
import patina.material.ResolvedMaterial;

/** The picture of an asset or a material, with an icon in its place until it is ready or where there is none. */
public final class Thumbnail extends StackPane {
    private final Thumbnails thumbnails;
    private final ImageView picture = new ImageView();
    private final FontIcon icon = new FontIcon(Icons.of(AssetKind.MATERIAL));
    private Optional<Thumbnails.Subject> subject = Optional.empty();
    private Object shownIdentity = "";
    private final FontIcon badge = ShaderBadge.icon();
    private final InvalidationListener onShaderTroubles = changed -> updateBadge();

    public Thumbnail(Thumbnails thumbnails, double size) {
        this.thumbnails = thumbnails;
        getStyleClass().add(size > 48 ? "thumbnail-large" : "thumbnail-small");
        getStyleClass().add("thumbnail");
        setMinSize(size, size);
        setMaxSize(size, size);
        picture.setFitWidth(size);
        picture.setFitHeight(size);
        picture.setPreserveRatio(true);
        getChildren().addAll(icon, picture, badge);
        setAlignment(badge, Pos.BOTTOM_LEFT);
        thumbnails.shaderTroubles().bySchema().addListener(new WeakInvalidationListener(onShaderTroubles));
        updateBadge();
    }

    private void updateBadge() {
        badge.setVisible(subject.orElse(null) instanceof Thumbnails.Subject.OfMaterial shown
                && thumbnails.shaderTroubles().of(shown.material()).isPresent());
    }

    public void show(AssetEntry asset) {
        icon.setIconCode(Icons.of(asset.kind()));
        Optional<Thumbnails.Subject> wanted = thumbnails.subjectOf(asset);
        if (asset.id().equals(shownIdentity) && !wanted.equals(subject)) {
            subject.ifPresent(thumbnails::forget);
        }
        want(wanted, asset.id());
    }

    public void show(Optional<ImageSource> image) {
        icon.setIconCode(Icons.of(AssetKind.TEXTURE));
        want(image.map(Thumbnails.Subject.OfImage::new), image);
    }

    public void show(ResolvedMaterial material) {
        want(Optional.of(new Thumbnails.Subject.OfMaterial(material)), this);
    }

    /** One flat tile of the material's base colour. */
    public void showTile(ResolvedMaterial material) {
        want(Optional.of(new Thumbnails.Subject.OfTile(material)), material.schema());
    }

    /** Null until the picture is ready. */
    public ReadOnlyObjectProperty<Image> image() {
        return picture.imageProperty();
    }

    /** While {@code identity} stays the same, the old picture stays up until its successor is ready. */
    private void want(Optional<Thumbnails.Subject> wanted, Object identity) {
        if (!identity.equals(shownIdentity)) {
            shownIdentity = identity;
            subject = Optional.empty();
            display(null);
        }
        if (!wanted.equals(subject)) {
            subject = wanted;
            thumbnails.fill(this);
        }
        updateBadge();
    }

    /** False in a tab that is not in front. */
    public boolean isOnScreen() {
        return getScene() != null
                && Stream.<Node>iterate(this, Objects::nonNull, Node::getParent).allMatch(Node::isVisible);
    }

    Optional<Thumbnails.Subject> subject() {
        return subject;
    }

    void display(@Nullable Image image) {
        picture.setImage(image);
        icon.setVisible(image == null);
    }
}
