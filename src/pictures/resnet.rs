//! ResNet-18 up to its pooled features (He et al., 2016), with timm's names for the weights.

use std::collections::HashMap;

use candle_core::{Device, Error, Result, Tensor, safetensors};
use image::RgbImage;

use shapley_lab::refusal::{self, Refusal};

/// The network was trained at 224. This is three times as quick, and enough to tell classes apart.
pub const SIDE: u32 = 128;
/// ImageNet's, for red, green and blue.
const MEANS: [f32; 3] = [0.485, 0.456, 0.406];
const DEVIATIONS: [f32; 3] = [0.229, 0.224, 0.225];
const EPSILON: f64 = 1e-5;

/// With its batch normalisation folded in.
struct Convolution {
    kernel: Tensor,
    bias: Tensor,
    stride: usize,
}

impl Convolution {
    fn load(weights: &HashMap<String, Tensor>, name: &str, norm: &str, stride: usize) -> Result<Self> {
        let get =
            |layer: &str, part: &str| weights.get(&format!("{layer}.{part}")).ok_or_else(|| Error::msg("missing"));
        let scale = (get(norm, "weight")? / (get(norm, "running_var")? + EPSILON)?.sqrt()?)?;
        let bias = (get(norm, "bias")? - (get(norm, "running_mean")? * &scale)?)?;
        let kernel = get(name, "weight")?.broadcast_mul(&scale.reshape(((), 1, 1, 1))?)?;
        Ok(Self { kernel, bias: bias.reshape((1, (), 1, 1))?, stride })
    }

    fn apply(&self, input: &Tensor) -> Result<Tensor> {
        input.conv2d(&self.kernel, self.kernel.dim(2)? / 2, self.stride, 1, 1)?.broadcast_add(&self.bias)
    }
}

struct Block {
    first: Convolution,
    second: Convolution,
    shortcut: Option<Convolution>,
}

pub struct ResNet {
    stem: Convolution,
    blocks: Vec<Block>,
}

fn not_the_weights(_: Error) -> Refusal {
    Refusal("These are not ResNet-18’s weights. Give model.safetensors of timm/resnet18.a1_in1k.".into())
}

impl ResNet {
    pub fn load(file: &[u8]) -> refusal::Result<Self> {
        let weights = safetensors::load_buffer(file, &Device::Cpu).map_err(not_the_weights)?;
        let block = |index: usize| {
            let (name, halves) =
                (format!("layer{}.{}", index / 2 + 1, index % 2), index > 0 && index.is_multiple_of(2));
            let layer = |conv: &str, norm: &str, stride| {
                Convolution::load(&weights, &format!("{name}.{conv}"), &format!("{name}.{norm}"), stride)
            };
            Ok(Block {
                first: layer("conv1", "bn1", 1 + usize::from(halves))?,
                second: layer("conv2", "bn2", 1)?,
                shortcut: halves.then(|| layer("downsample.0", "downsample.1", 2)).transpose()?,
            })
        };
        // A deeper network has all of these layers too.
        let stem = if weights.contains_key("layer1.2.conv1.weight") {
            Err(Error::msg("deeper"))
        } else {
            Convolution::load(&weights, "conv1", "bn1", 2)
        };
        Ok(Self {
            stem: stem.map_err(not_the_weights)?,
            blocks: (0..8).map(block).collect::<Result<_>>().map_err(not_the_weights)?,
        })
    }

    pub fn features(&self, picture: &RgbImage) -> refusal::Result<Vec<f32>> {
        let level = |channel: usize| {
            picture
                .pixels()
                .map(move |pixel| (f32::from(pixel[channel]) / 255.0 - MEANS[channel]) / DEVIATIONS[channel])
        };
        let run = || {
            let input = Tensor::from_iter((0..3).flat_map(level), &Device::Cpu)?.reshape((1, 3, SIDE as usize, ()))?;
            let padded = self.stem.apply(&input)?.relu()?.pad_with_zeros(2, 1, 1)?.pad_with_zeros(3, 1, 1)?;
            let mut flow = padded.max_pool2d_with_stride(3, 2)?;
            for Block { first, second, shortcut } in &self.blocks {
                let skipped = shortcut.as_ref().map_or(Ok(flow.clone()), |shortcut| shortcut.apply(&flow))?;
                flow = (second.apply(&first.apply(&flow)?.relu()?)? + skipped)?.relu()?;
            }
            flow.flatten_from(2)?.mean(2)?.flatten_all()?.to_vec1()
        };
        run().map_err(not_the_weights)
    }
}
