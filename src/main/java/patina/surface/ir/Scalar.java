package patina.surface.ir;

/** The types of one number. Their order is that of preference when an abstract number is converted. */
public enum Scalar implements Type {
    BOOL("bool"),
    ABSTRACT_INT("integer"),
    I32("i32"),
    U32("u32"),
    ABSTRACT_FLOAT("float"),
    F32("f32");

    private final String word;

    Scalar(String word) {
        this.word = word;
    }

    public boolean isAbstract() {
        return this == ABSTRACT_INT || this == ABSTRACT_FLOAT;
    }

    public boolean isFloat() {
        return this == F32 || this == ABSTRACT_FLOAT;
    }

    public boolean isInteger() {
        return this != BOOL && !isFloat();
    }

    @Override
    public int width() {
        return 1;
    }

    @Override
    public Scalar scalar() {
        return this;
    }

    @Override
    public Scalar concrete() {
        return this == ABSTRACT_INT ? I32 : this == ABSTRACT_FLOAT ? F32 : this;
    }

    @Override
    public boolean convertsTo(Type other) {
        return other == this
                || (this == ABSTRACT_INT && other instanceof Scalar && other != BOOL)
                || (this == ABSTRACT_FLOAT && other == F32);
    }

    @Override
    public String toString() {
        return isAbstract() ? "abstract " + word : word;
    }
}
