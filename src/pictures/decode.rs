//! A picture's bytes → its middle square, upright.

use std::io::Cursor;

use base64::prelude::{BASE64_STANDARD, Engine};
use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageReader, Rgb, RgbImage};

use shapley_lab::refusal::{Refusal, Result};
use shapley_lab::table::album::THUMBNAIL_OPENING;

const MOST_MEGAPIXELS: u64 = 64;
const THUMBNAIL_SIDE: u32 = 96;
const THUMBNAIL_QUALITY: u8 = 70;

pub fn resized(picture: &RgbImage, side: u32) -> RgbImage {
    imageops::resize(picture, side, side, FilterType::CatmullRom)
}

/// What is transparent is shown on white.
fn opaque(picture: DynamicImage) -> RgbImage {
    if !picture.has_alpha() {
        return picture.into_rgb8();
    }
    let picture = picture.into_rgba8();
    RgbImage::from_fn(picture.width(), picture.height(), |x, y| {
        let [red, green, blue, alpha] = picture[(x, y)].0.map(u32::from);
        Rgb([red, green, blue].map(|level| (255 - (255 - level) * alpha / 255) as u8))
    })
}

/// `None` if it cannot be read.
pub fn square(path: &str, bytes: &[u8], side: u32) -> Result<Option<RgbImage>> {
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().ok();
    let Some(mut decoder) = reader.and_then(|reader| reader.into_decoder().ok()) else { return Ok(None) };
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MOST_MEGAPIXELS * 1_000_000 {
        let size = format!("{width} by {height} pixels, more than the limit of {MOST_MEGAPIXELS} million");
        return Err(Refusal::new(format!("The picture “{}” has {size}. Shrink it.", path.escape_debug())));
    }
    let (turn, least) = (decoder.orientation().unwrap_or(Orientation::NoTransforms), width.min(height));
    let Some(whole) = DynamicImage::from_decoder(decoder).ok().filter(|_| least > 0) else { return Ok(None) };
    let mut middle = opaque(whole.crop_imm((width - least) / 2, (height - least) / 2, least, least));
    // Averaging most of the way is far quicker for a photograph, and looks the same.
    if least > 4 * side {
        middle = imageops::thumbnail(&middle, 4 * side, 4 * side);
    }
    let mut upright = DynamicImage::from(resized(&middle, side));
    upright.apply_orientation(turn);
    Ok(Some(upright.into_rgb8()))
}

pub fn thumbnail(picture: &RgbImage) -> String {
    let mut jpeg = Vec::new();
    // Writing to memory cannot fail.
    let _ = JpegEncoder::new_with_quality(&mut jpeg, THUMBNAIL_QUALITY).encode_image(&resized(picture, THUMBNAIL_SIDE));
    format!("{THUMBNAIL_OPENING}{}", BASE64_STANDARD.encode(jpeg))
}
