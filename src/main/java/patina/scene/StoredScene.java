package patina.scene;

/** One version of the file of a level or a prefab. Versions are told apart by identity. */
public interface StoredScene {
    /** In the project. */
    String path();

    Scene scene();
}
