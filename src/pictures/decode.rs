//! A picture's bytes → its middle square, upright.

use std::io::Cursor;

use base64::prelude::{BASE64_STANDARD, Engine};
use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageReader, Rgb, RgbImage, Rgba, RgbaImage};

use shapley_lab::table::album::THUMBNAIL_OPENING;

const MOST_MEGAPIXELS: u64 = 64;
const PALE: u8 = 200;
const THUMBNAIL_SIDE: u32 = 96;
const THUMBNAIL_QUALITY: u8 = 70;

pub fn resized(picture: &RgbImage, side: u32) -> RgbImage {
    imageops::resize(picture, side, side, FilterType::CatmullRom)
}

/// A scanner or a microscope may fill only the low bits of sixteen. The bits that it leaves unused are dropped.
fn in_eight_bits(picture: DynamicImage) -> RgbaImage {
    if picture.color().bytes_per_pixel() != 2 * picture.color().channel_count() {
        return picture.into_rgba8();
    }
    let mut deep = picture.into_rgba16();
    let brightest = deep.pixels().flat_map(|pixel| &pixel.0[..3]).max().copied().unwrap_or(0);
    let unused = brightest.leading_zeros().min(u8::BITS);
    deep.pixels_mut().flat_map(|pixel| &mut pixel.0[..3]).for_each(|level| *level <<= unused);
    DynamicImage::from(deep).into_rgba8()
}

/// What is transparent is shown on white, or on black if the drawing itself is nearly white.
fn opaque(picture: DynamicImage) -> RgbImage {
    if let DynamicImage::ImageRgb8(picture) = picture {
        return picture;
    }
    let picture = in_eight_bits(picture);
    let is_pale =
        picture.pixels().all(|Rgba([red, green, blue, alpha])| *alpha < 128 || *red.min(green).min(blue) >= PALE);
    let is_drawn = picture.pixels().any(|pixel| pixel[3] >= 128);
    let ground = if is_pale && is_drawn { 0 } else { 255 };
    RgbImage::from_fn(picture.width(), picture.height(), |x, y| {
        let [red, green, blue, alpha] = picture[(x, y)].0.map(u32::from);
        Rgb([red, green, blue].map(|level| ((level * alpha + ground * (255 - alpha)) / 255) as u8))
    })
}

/// `None` if it cannot be read, or is past the limit on pixels.
pub fn square(bytes: &[u8], side: u32) -> Option<RgbImage> {
    let mut decoder = ImageReader::new(Cursor::new(bytes)).with_guessed_format().ok()?.into_decoder().ok()?;
    let (width, height) = decoder.dimensions();
    let least = width.min(height);
    if least == 0 || u64::from(width) * u64::from(height) > MOST_MEGAPIXELS * 1_000_000 {
        return None;
    }
    let turn = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let whole = DynamicImage::from_decoder(decoder).ok()?;
    let mut middle = opaque(whole.crop_imm((width - least) / 2, (height - least) / 2, least, least));
    // Averaging most of the way is far quicker for a photograph, and looks the same.
    if least > 4 * side {
        middle = imageops::thumbnail(&middle, 4 * side, 4 * side);
    }
    let mut upright = DynamicImage::from(resized(&middle, side));
    upright.apply_orientation(turn);
    Some(upright.into_rgb8())
}

pub fn thumbnail(picture: &RgbImage) -> String {
    let mut jpeg = Vec::new();
    // Writing to memory cannot fail.
    let _ = JpegEncoder::new_with_quality(&mut jpeg, THUMBNAIL_QUALITY).encode_image(&resized(picture, THUMBNAIL_SIDE));
    format!("{THUMBNAIL_OPENING}{}", BASE64_STANDARD.encode(jpeg))
}
