//! A report as relays see it: an encrypted, signed Nostr event.

use chacha20poly1305::XChaCha20Poly1305;
use chacha20poly1305::aead::{Aead, KeyInit, Payload};
use data_encoding::{BASE64, HEXLOWER};
use k256::schnorr::{Signature, SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{DAY, Invitation, SECOND};

/// A kind that no NIP assigns, from the range in which a relay keeps each author's latest.
pub(crate) const KIND: u16 = 36_427;
/// What version 1 used. NIP-78 now has relays serve it only to its author, so it is only read.
pub(crate) const OLD_KIND: u16 = 30_078;
/// NIP-40: after so many seconds a relay may forget an event.
const LIFETIME: u64 = 180 * DAY / SECOND;
/// A report is padded to a multiple of this, so that its size tells nothing of a name or a bid.
const BLOCK: usize = 256;
const NONCE_BYTES: usize = 24;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Event {
    pub id: String,
    pub pubkey: String,
    /// In seconds since 1970.
    pub created_at: u64,
    pub kind: u16,
    pub tags: Vec<Vec<String>>,
    pub content: String,
    pub sig: String,
}

impl Event {
    /// The device that signed it.
    pub(crate) fn author(&self) -> &str {
        device_of(&self.pubkey)
    }

    pub(crate) fn table_name(&self) -> Option<&str> {
        self.tags.iter().find_map(|tag| match &tag[..] {
            [letter, name] if letter == "d" => Some(name.as_str()),
            _ => None,
        })
    }

    fn digest(&self) -> [u8; 32] {
        let fields = (0, &self.pubkey, self.created_at, self.kind, &self.tags, &self.content);
        Sha256::digest(serde_json::to_vec(&fields).expect("an event is plain data")).into()
    }

    /// Ties the ciphertext to its author and time, so that nobody can publish it again as theirs.
    fn associated_data(&self) -> String {
        format!("{} {}", self.pubkey, self.created_at)
    }

    fn is_signed(&self) -> Option<()> {
        let digest = self.digest();
        (HEXLOWER.encode(&digest) == self.id).then_some(())?;
        #[cfg(test)]
        if crate::tests::skips_signatures() {
            return Some(());
        }
        let key = VerifyingKey::from_slice(&HEXLOWER.decode(self.pubkey.as_bytes()).ok()?).ok()?;
        let signature = Signature::from_slice(&HEXLOWER.decode(self.sig.as_bytes()).ok()?).ok()?;
        key.verify_raw(&digest, &signature).ok()
    }
}

fn device_of(pubkey: &str) -> &str {
    pubkey.get(..16).unwrap_or_default()
}

fn derive(label: &str, secret: &[u8]) -> [u8; 32] {
    Sha256::new().chain_update(label).chain_update(secret).finalize().into()
}

impl Invitation {
    /// The table's name on relays, which tells nothing of the secret.
    pub fn table_name(&self) -> String {
        HEXLOWER.encode(&derive("cairn 1 table name", &self.secret)[..16])
    }

    /// The seed and the id of the table's game of that number, the same whoever starts it.
    pub(crate) fn seed_and_id(&self, number: u32) -> [u64; 2] {
        let bytes = derive(&format!("cairn 1 game {number}"), &self.secret);
        let (numbers, _) = bytes.as_chunks();
        [numbers[0], numbers[1]].map(u64::from_be_bytes)
    }
}

/// One device's keys for one table.
pub(crate) struct Keys {
    pub table_name: String,
    cipher: XChaCha20Poly1305,
    signing: SigningKey,
    pub pubkey: String,
}

impl Keys {
    /// `None` for the few numbers that are no key.
    pub(crate) fn new(invitation: &Invitation, device_key: &[u8]) -> Option<Self> {
        let signing = SigningKey::from_slice(device_key).ok()?;
        Some(Self {
            table_name: invitation.table_name(),
            cipher: XChaCha20Poly1305::new(&derive("cairn 1 table key", &invitation.secret).into()),
            pubkey: HEXLOWER.encode(&signing.verifying_key().to_bytes()),
            signing,
        })
    }

    /// How reports name this device.
    pub(crate) fn device(&self) -> &str {
        device_of(&self.pubkey)
    }

    pub(crate) fn device_key(&self) -> String {
        HEXLOWER.encode(&self.signing.to_bytes())
    }

    pub(crate) fn seal(&self, mut report: Vec<u8>, created_at: u64) -> Event {
        report.resize(report.len().next_multiple_of(BLOCK), b' ');
        let mut event = Event {
            id: String::new(),
            pubkey: self.pubkey.clone(),
            created_at,
            kind: KIND,
            tags: vec![
                vec!["d".to_owned(), self.table_name.clone()],
                vec!["expiration".to_owned(), created_at.saturating_add(LIFETIME).to_string()],
            ],
            content: String::new(),
            sig: String::new(),
        };
        let associated = event.associated_data();
        // A nonce made from the whole message repeats only with it, and needs no randomness.
        let unique = derive(&associated, &[&self.signing.to_bytes()[..], &report].concat());
        let nonce: [u8; NONCE_BYTES] = *unique.first_chunk().expect("a digest is longer");
        let payload = Payload { msg: &report, aad: associated.as_bytes() };
        let sealed = self.cipher.encrypt(&nonce.into(), payload).expect("a report is short");
        event.content = BASE64.encode(&[&nonce[..], &sealed].concat());
        self.signed(event)
    }

    pub(crate) fn signed(&self, mut event: Event) -> Event {
        let digest = event.digest();
        event.id = HEXLOWER.encode(&digest);
        #[cfg(test)]
        if crate::tests::skips_signatures() {
            return event;
        }
        let signature = self.signing.sign_raw(&digest, &[0; 32]).expect("the key is sound");
        Event { sig: HEXLOWER.encode(&signature.to_bytes()), ..event }
    }

    /// The report in a sound event of this table. The signature costs the most and comes last, so
    /// that a stranger's flood is cheap to refuse.
    pub(crate) fn open(&self, event: &Event) -> Option<Vec<u8>> {
        let is_ours = event.table_name() == Some(&self.table_name);
        (is_ours && [KIND, OLD_KIND].contains(&event.kind)).then_some(())?;
        let content = BASE64.decode(event.content.as_bytes()).ok()?;
        let (nonce, sealed) = content.split_first_chunk::<NONCE_BYTES>()?;
        let associated = event.associated_data();
        let payload = Payload { msg: sealed, aad: associated.as_bytes() };
        let report = self.cipher.decrypt(&(*nonce).into(), payload).ok()?;
        event.is_signed().map(|()| report)
    }
}
