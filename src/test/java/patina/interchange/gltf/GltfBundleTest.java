package patina.interchange.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.project.TestProject.refusal;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.material.Standard;
import patina.model.identity.ModelIds;

class GltfBundleTest extends GltfFixture {
    @TempDir
    Path desktop;

    private GltfBundle collect(String name, byte[] bytes) throws FindingException {
        return GltfBundle.collect(GltfBuilder.write(desktop.resolve(name), bytes), name);
    }

    private GltfModel install(GltfBundle bundle) throws FindingException {
        bundle.files().forEach((path, bytes) -> GltfBuilder.write(project.resolve(path), bytes));
        return GltfReader.read(project.resolve(bundle.mainFile()), bundle.mainFile(), project, ModelIds.NONE);
    }

    private static byte[] baseColor(GltfModel read, int draw) throws FindingException {
        return read.model()
                .draws()
                .get(draw)
                .source()
                .textures()
                .get(Standard.BASE_COLOR)
                .image()
                .read();
    }

    @ParameterizedTest
    @CsvSource({
        "Fox.glb, Fox.glb",
        "FOX.GLB, FOX.GLB",
        "Fox.gltf, Fox.gltf",
        ".hidden.glb, hidden.glb",
        "download, download.glb"
    })
    void aSelfContainedFileIsCopiedAloneUnderANameThatAProjectSees(String name, String stored) throws FindingException {
        byte[] glb = TestModels.twoSlotPanel().glb();

        GltfBundle bundle = collect(name, glb);

        assertThat(bundle.mainFile()).isEqualTo(stored);
        assertThat(bundle.files()).containsOnlyKeys(stored);
        assertThat(bundle.files().get(stored)).isEqualTo(glb);
    }

    @ParameterizedTest
    @CsvSource({
        "a%20b.png, a b.png",
        "a b.png, a b.png",
        "a%20b.png, a%20b.png",
        "50% grey+1.png, 50% grey+1.png",
        "%E6%9C%A8.png, 木.png",
        "木.png, 木.png",
        "cafe%CC%81.png, café.png",
        "maps\\a.png, maps/a.png",
        "./MAPS/A.PNG, Maps/a.png"
    })
    void sideFilesAreFoundHoweverTheyAreSpeltAndNothingIsRewritten(String uri, String onDisk) throws Exception {
        GltfBuilder gltf = panelWithImages(uri);
        GltfBuilder.write(desktop.resolve(onDisk), png(1));
        GltfBuilder.write(desktop.resolve("data.bin"), gltf.binary());
        byte[] text = utf8(gltf.text("data.bin"));

        GltfBundle bundle = collect("Panel.gltf", text);

        assertThat(bundle.files().keySet())
                .containsExactlyElementsOf(
                        new TreeSet<>(List.of("Panel/Panel.gltf", "Panel/data.bin", "Panel/" + onDisk)));
        assertThat(bundle.files().get(bundle.mainFile())).isEqualTo(text);
        assertThat(baseColor(install(bundle), 0)).isEqualTo(png(1));
    }

    @Test
    void aFileFromOutsideTheFolderIsBroughtInAndOnlyItsUriChanges() throws Exception {
        GltfBuilder gltf = panelWithImages("../textures/a b.png", "A B.png")
                .set("", "extras", "{'uri': '../textures/a b.png', 'by': '木'}");
        GltfBuilder.write(desktop.resolve("textures/a b.png"), png(1));
        GltfBuilder.write(desktop.resolve("models/A B.png"), png(2));
        String text = gltf.embeddedText();

        GltfBundle bundle = collect("models/Panel.gltf", utf8(text));

        assertThat(bundle.files()).containsOnlyKeys("Panel/Panel.gltf", "Panel/A B.png", "Panel/a b-2.png");
        assertThat(bundle.files().get("Panel/Panel.gltf"))
                .isEqualTo(utf8(text.replaceFirst("\\.\\./textures/a b", "a%20b-2")));
        GltfModel read = install(bundle);
        assertThat(baseColor(read, 0)).isEqualTo(png(1));
        assertThat(baseColor(read, 1)).isEqualTo(png(2));
    }

    @Test
    void aGlbIsRepackedAroundARewrittenUri() throws Exception {
        GltfBuilder.write(desktop.resolve("a.png"), png(1));

        GltfModel read =
                install(collect("models/Panel.glb", panelWithImages("..\\a.png").glb()));

        assertThat(baseColor(read, 0)).isEqualTo(png(1));
        assertThat(read.ids().slots())
                .isEqualTo(read(TestModels.twoSlotPanel()).ids().slots());
    }

    @Test
    void aMissingImageImportsWithAFindingAndAMissingBufferDoesNot() throws FindingException {
        GltfModel read = install(
                collect("models/Panel.glb", panelWithImages("../../../gone.png").glb()));

        assertThat(read.findings()).singleElement().asString().contains("`gone.png`, which is missing");
        assertThat(refusal(() -> collect(
                                "Panel.gltf", utf8(TestModels.twoSlotPanel().text("gone.bin"))))
                        .message())
                .contains("`gone.bin`, which is missing");
    }

    @Test
    void absoluteUrisAreRefusedEvenWhenTheFileIsThere() throws Exception {
        Path image = GltfBuilder.write(desktop.resolve("a.png"), png(1));
        for (String uri : List.of(
                image.toString(),
                image.toUri().toString(),
                image.toString().replace("/", "%2F"),
                "C:\\a.png",
                "./C:/a.png")) {
            byte[] glb = panelWithImages(uri).glb();

            assertThat(refusal(() -> collect("Panel.glb", glb)).code()).as(uri).isEqualTo(Code.UNSAFE_PATH);
            assertThat(read("Panel.glb", glb).findings())
                    .extracting(Finding::code)
                    .containsExactly(Code.UNSAFE_PATH);
        }
    }

    @Test
    void aNetworkUriIsRefusedWithoutAConnection() throws IOException {
        try (ServerSocketChannel server = ServerSocketChannel.open()) {
            server.bind(new InetSocketAddress("127.0.0.1", 0)).configureBlocking(false);
            byte[] text = utf8(TestModels.twoSlotPanel()
                    .text("http://127.0.0.1:" + server.socket().getLocalPort() + "/a.bin"));

            assertThat(refusal(() -> collect("Panel.gltf", text)).code()).isEqualTo(Code.UNSAFE_PATH);
            assertThat(refusal(() -> read("Panel.gltf", text)).code()).isEqualTo(Code.UNSAFE_PATH);
            assertThat(server.accept()).isNull();
        }
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Links need a privilege there")
    void aModelInAProjectReachesItsOtherFoldersAndNothingOutside() throws Exception {
        Path outside = GltfBuilder.write(desktop.resolve("a.png"), png(1));
        GltfBuilder.write(project.resolve("textures/a.png"), png(2));
        Files.createSymbolicLink(project.resolve("link.png"), outside);

        assertThat(baseColor(
                        read(
                                "models/m.glb",
                                panelWithImages("../textures/a.png").glb()),
                        0))
                .isEqualTo(png(2));
        GltfModel read = read(panelWithImages(project.relativize(outside).toString(), "link.png"));
        assertThat(read.findings()).extracting(Finding::code).containsExactly(Code.UNSAFE_PATH, Code.UNSAFE_PATH);
        assertThat(read.model().draws())
                .allMatch(draw -> draw.source().textures().isEmpty());
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aByteOrderMarkAndWindowsLineEndingsChangeNothing(String charset) throws FindingException {
        String text = "\uFEFF" + TestModels.twoSlotPanel().embeddedText().replace("\n", "\r\n");

        assertThat(install(collect("PANEL.GLTF", text.getBytes(Charset.forName(charset))))
                        .ids())
                .isEqualTo(read(TestModels.twoSlotPanel()).ids());
    }
}
