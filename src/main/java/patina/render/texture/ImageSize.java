package patina.render.texture;

/** The texels of an image's largest level, and what it takes on the GPU with its smaller copies. */
record ImageSize(int width, int height, int texelBytes) {
    /** With the levels left out that have a side longer than that. */
    ImageSize within(int maxSide) {
        ImageSize size = this;
        while (Math.max(size.width, size.height) > maxSide) {
            size = size.halved();
        }
        return size;
    }

    ImageSize halved() {
        return new ImageSize(Math.max(1, width / 2), Math.max(1, height / 2), texelBytes);
    }

    int levels() {
        return Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(width, height));
    }

    /** The smaller copies add a third. */
    long bytes() {
        return 4L * width * height * texelBytes / 3;
    }
}
