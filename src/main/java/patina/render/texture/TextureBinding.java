package patina.render.texture;

import patina.material.Sampling;

/**
 * An image in one of a material's texture slots, and how it is read there.
 *
 * @param sample the slot's place in the schema, which is also its texture unit
 */
public record TextureBinding(int sample, Image image, Sampling.Wrap wrapU, Sampling.Wrap wrapV, boolean smooth) {}
