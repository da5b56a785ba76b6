//! Turning an uploaded photo into the JPEG that is kept.

use std::io::Cursor;

use domain::{Phrase, photo::MOST_MEGAPIXELS, phrase};
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, codecs::jpeg::JpegEncoder};

/// Pixels along the longer side: enough to read a part number.
const LONGEST_SIDE: u32 = 1600;
const QUALITY: u8 = 82;

/// Upright and small. Only its pixels are encoded again, so where it was taken is not kept.
pub(super) fn prepare(bytes: &[u8]) -> Result<Vec<u8>, Phrase> {
    let format = match image::guess_format(bytes) {
        Ok(format @ (ImageFormat::Jpeg | ImageFormat::Png | ImageFormat::WebP)) => format,
        other => return Err(unsupported(bytes, other.ok())),
    };
    let damaged = |_| phrase!("photo-damaged");
    let mut decoder =
        ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MOST_MEGAPIXELS * 1_000_000 {
        return Err(phrase!("photo-too-many-pixels", most = MOST_MEGAPIXELS.to_string()));
    }
    let orientation = decoder.orientation().map_err(damaged)?;
    let mut picture = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    if width.max(height) > LONGEST_SIDE {
        picture = picture.thumbnail(LONGEST_SIDE, LONGEST_SIDE);
    }
    picture.apply_orientation(orientation);
    let mut jpeg = Vec::new();
    DynamicImage::from(picture.into_rgb8())
        .write_with_encoder(JpegEncoder::new_with_quality(&mut jpeg, QUALITY))
        .map_err(damaged)?;
    Ok(jpeg)
}

fn unsupported(bytes: &[u8], format: Option<ImageFormat>) -> Phrase {
    let name = match (format, bytes.get(4..12)) {
        (Some(format), _) => format.extensions_str().first().map(|name| name.to_uppercase()),
        // What an iPhone saves, which `image` does not know by sight.
        (None, Some(b"ftypheic" | b"ftypheix" | b"ftypmif1" | b"ftypmsf1")) => Some("HEIC".into()),
        (None, _) => bytes.starts_with(b"%PDF").then(|| "PDF".into()),
    };
    name.map_or(phrase!("photo-not-a-picture"), |format| {
        phrase!("photo-unsupported", format = format)
    })
}

#[cfg(test)]
mod tests {
    use image::{GenericImageView, ImageEncoder, Rgb, RgbImage};

    use super::*;

    /// Lying on its side, as a phone held upright saves it: white on the left, with a note to turn it
    /// clockwise and a latitude reference.
    fn portrait_from_a_phone() -> Vec<u8> {
        let exif = [
            &b"MM\0*\0\0\0\x08\0\x02"[..],
            b"\x01\x12\0\x03\0\0\0\x01\0\x06\0\0",
            b"\x88\x25\0\x04\0\0\0\x01\0\0\0\x26\0\0\0\0",
            b"\0\x01\0\x01\0\x02\0\0\0\x02N\0\0\0\0\0\0\0",
        ];
        let pixels = RgbImage::from_fn(2000, 100, |x, _| Rgb([if x < 1000 { 255 } else { 0 }; 3]));
        let mut jpeg = Vec::new();
        let mut encoder = JpegEncoder::new(&mut jpeg);
        encoder.set_exif_metadata(exif.concat()).unwrap();
        pixels.write_with_encoder(encoder).unwrap();
        jpeg
    }

    fn exif(jpeg: &[u8]) -> Option<Vec<u8>> {
        ImageReader::with_format(Cursor::new(jpeg), ImageFormat::Jpeg)
            .into_decoder()
            .unwrap()
            .exif_metadata()
            .unwrap()
    }

    #[test]
    fn a_portrait_photo_is_upright_and_loses_its_location() {
        let taken = portrait_from_a_phone();
        let kept = prepare(&taken).unwrap();
        assert!(exif(&taken).is_some() && exif(&kept).is_none());
        let picture = image::load_from_memory(&kept).unwrap();
        assert_eq!(picture.dimensions(), (80, 1600));
        assert!(picture.get_pixel(40, 100).0[0] > 200 && picture.get_pixel(40, 1500).0[0] < 50);
    }

    #[test]
    fn an_unsupported_format_is_named() {
        let named = |format: &str| Err(phrase!("photo-unsupported", format = format));
        assert_eq!(prepare(b"\0\0\0\x18ftypheic\0\0\0\0mif1heic"), named("HEIC"));
        assert_eq!(prepare(b"GIF89a\x01\0\x01\0"), named("GIF"));
        assert_eq!(prepare(b"%PDF-1.7"), named("PDF"));
        assert_eq!(prepare(b"hello"), Err(phrase!("photo-not-a-picture")));
        assert_eq!(prepare(&portrait_from_a_phone()[..40]), Err(phrase!("photo-damaged")));
    }
}
