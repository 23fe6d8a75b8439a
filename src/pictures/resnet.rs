//! ResNet-18 up to its pooled features (He et al., 2016), with timm's names for the weights.

use image::RgbImage;
use nalgebra::{DMatrix, DVector};
use safetensors::{Dtype, SafeTensors};

use shapley_lab::refusal::{Refusal, Result};

/// The network was trained at 224. This is three times as quick, and enough to tell classes apart.
pub const SIDE: u32 = 128;
/// ImageNet's, for red, green and blue.
const MEANS: [f32; 3] = [0.485, 0.456, 0.406];
const DEVIATIONS: [f32; 3] = [0.229, 0.224, 0.225];
const EPSILON: f32 = 1e-5;
const STEM_CHANNELS: usize = 64;

/// A square picture, with a row for each channel and a column for each pixel.
type FeatureMap = DMatrix<f32>;

/// A column for each place of a sliding window, with the channels of each of its pixels in turn. The padding is zeros.
fn windows(input: &FeatureMap, size: usize, stride: usize) -> DMatrix<f32> {
    let channels = input.nrows();
    let side = input.ncols().isqrt();
    let places = side / stride;
    let inside = |place: usize, offset: usize| (place * stride + offset).checked_sub(size / 2).filter(|&at| at < side);
    let mut windows = DMatrix::zeros(size * size * channels, places * places);
    for (place, window) in windows.as_mut_slice().chunks_mut(size * size * channels).enumerate() {
        for (offset, pixel) in window.chunks_mut(channels).enumerate() {
            if let Some((y, x)) = inside(place / places, offset / size).zip(inside(place % places, offset % size)) {
                pixel.copy_from_slice(&input.as_slice()[(y * side + x) * channels..][..channels]);
            }
        }
    }
    windows
}

fn relu(mut map: FeatureMap) -> FeatureMap {
    map.as_mut_slice().iter_mut().for_each(|level| *level = level.max(0.0));
    map
}

/// No level of the input may be negative, since the padding is zeros.
fn max_pool(input: &FeatureMap) -> FeatureMap {
    let channels = input.nrows();
    let windows = windows(input, 3, 2);
    DMatrix::from_fn(channels, windows.ncols(), |channel, place| {
        (0..9).map(|offset| windows[(offset * channels + channel, place)]).fold(0.0, f32::max)
    })
}

fn tensor(weights: &SafeTensors, name: &str, shape: &[usize]) -> Option<Vec<f32>> {
    let found = weights.tensor(name).ok().filter(|found| found.dtype() == Dtype::F32 && found.shape() == shape)?;
    Some(found.data().as_chunks().0.iter().copied().map(f32::from_le_bytes).collect())
}

/// A convolution with its batch normalisation folded in.
struct Convolution {
    /// A row for each output channel, in the order of [`windows`].
    kernel: DMatrix<f32>,
    bias: DVector<f32>,
    size: usize,
    stride: usize,
}

impl Convolution {
    fn load(weights: &SafeTensors, name: &str, norm: &str, shape: [usize; 3], stride: usize) -> Option<Self> {
        let [outputs, inputs, size] = shape;
        let part = |part: &str| tensor(weights, &format!("{norm}.{part}"), &[outputs]).map(DVector::from_vec);
        let scale = part("weight")?.zip_map(&part("running_var")?, |gain, variance| gain / (variance + EPSILON).sqrt());
        let bias = part("bias")? - part("running_mean")?.component_mul(&scale);
        let stored = tensor(weights, &format!("{name}.weight"), &[outputs, inputs, size, size])?;
        let kernel = DMatrix::from_fn(outputs, size * size * inputs, |output, at| {
            scale[output] * stored[(output * inputs + at % inputs) * size * size + at / inputs]
        });
        Some(Self { kernel, bias, size, stride })
    }

    fn apply(&self, input: &FeatureMap) -> FeatureMap {
        let mut output = &self.kernel * windows(input, self.size, self.stride);
        output.column_iter_mut().for_each(|mut pixel| pixel += &self.bias);
        output
    }
}

struct ResidualBlock {
    first: Convolution,
    second: Convolution,
    shortcut: Option<Convolution>,
}

impl ResidualBlock {
    fn load(weights: &SafeTensors, index: usize) -> Option<Self> {
        let name = format!("layer{}.{}", index / 2 + 1, index % 2);
        let layer = |conv: &str, norm: &str, shape, stride| {
            Convolution::load(weights, &format!("{name}.{conv}"), &format!("{name}.{norm}"), shape, stride)
        };
        // A block that halves the side doubles the channels.
        let stride = if index > 0 && index.is_multiple_of(2) { 2 } else { 1 };
        let outputs = STEM_CHANNELS << (index / 2);
        let inputs = outputs / stride;
        Some(Self {
            first: layer("conv1", "bn1", [outputs, inputs, 3], stride)?,
            second: layer("conv2", "bn2", [outputs, outputs, 3], 1)?,
            shortcut: match stride {
                1 => None,
                _ => Some(layer("downsample.0", "downsample.1", [outputs, inputs, 1], stride)?),
            },
        })
    }

    fn apply(&self, input: FeatureMap) -> FeatureMap {
        let residual = self.second.apply(&relu(self.first.apply(&input)));
        relu(residual + self.shortcut.as_ref().map(|shortcut| shortcut.apply(&input)).unwrap_or(input))
    }
}

pub struct ResNet {
    stem: Convolution,
    blocks: Vec<ResidualBlock>,
}

fn not_the_weights() -> Refusal {
    Refusal::new("These are not ResNet-18’s weights. Give model.safetensors of timm/resnet18.a1_in1k.")
}

impl ResNet {
    pub fn load(file: &[u8]) -> Result<Self> {
        let weights = SafeTensors::deserialize(file).map_err(|_| not_the_weights())?;
        // A deeper network has all of these layers too.
        if weights.tensor("layer1.2.conv1.weight").is_ok() {
            return Err(not_the_weights());
        }
        let stem = Convolution::load(&weights, "conv1", "bn1", [STEM_CHANNELS, 3, 7], 2);
        let blocks = (0..8).map(|index| ResidualBlock::load(&weights, index)).collect::<Option<_>>();
        stem.zip(blocks).map(|(stem, blocks)| Self { stem, blocks }).ok_or_else(not_the_weights)
    }

    pub fn features(&self, picture: &RgbImage) -> Result<Vec<f32>> {
        let levels = picture.as_raw();
        let input = DMatrix::from_fn(3, levels.len() / 3, |channel, pixel| {
            (f32::from(levels[3 * pixel + channel]) / 255.0 - MEANS[channel]) / DEVIATIONS[channel]
        });
        let pooled = max_pool(&relu(self.stem.apply(&input)));
        let last = self.blocks.iter().fold(pooled, |flow, block| block.apply(flow));
        Ok(last.column_mean().data.into())
    }
}
