//! Which names of variables, flags and fields hold a credential.

/// How much a name says about its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Credential {
    /// Chosen by a person, so it may be an ordinary word.
    Password,
    /// Made by a machine, so an ordinary word after it is prose: `oauth token: unexpected status`.
    Token,
}

/// A name that ends in one of these says something about a credential, and does not hold it.
const ABOUT: &str = "name names namespace ref refs file files filename path paths dir directory folder location \
    url uri endpoint addr address host hostname port proto protocol server service svc socket mount volume class \
    id ids uid arn type kind mode method provider plugin driver store backend source manager operator controller \
    enabled enable disabled required optional length len size count limit max min policy format algorithm encryption \
    seconds minutes hours days ms ttl timeout expiration expiry expires lifetime duration interval period age time at \
    user username email issuer audience audiences scope scopes header prefix field env version image tag selector \
    label labels annotation checksum generation rotation status error err reason request requests review cache \
    config command helper process tcp udp authentication through thru go py java js rs rb";
/// What makes `somethingKey` a credential, where most such fields are the keys of maps.
const KEY_KINDS: &str = "api access private secret signing sign encryption encrypt master license licence client \
    account shared session app application ssh tls ssl hmac auth storage admin root deploy subscription unseal user";
/// What makes `SOMETHING_KEY` harmless, where most such variables are credentials.
const PLAIN_KEYS: &str = "public pub topology partition label annotation taint cache routing sort primary foreign \
    idempotency merge map index row group lock leader object name id configmap selector host ca";
/// What makes `somethingSecret` the name of a Secret.
const SECRET_OBJECTS: &str = "existing pull tls cert certificate ca from serving target credential credentials";
const NOT_PASSWORDS: &str = "bypass compass encompass surpass multipass askpass proxypass oldpwd nopasswd";
const GLUED_KEYS: &str = "apikey accesskey secretkey privatekey authkey masterkey accountkey appkey licensekey";
const WHOLE_NAMES: &str = ".dockerconfigjson .dockercfg dockerconfigjson requirepass masterauth sshpass htpasswd";

/// Whether a list of lower-case words, parted by spaces, holds this word in any case.
pub(super) fn is_among(list: &str, word: &str) -> bool {
    if word.is_empty() || word.len() > list.len() {
        return false;
    }
    let word = word.to_ascii_lowercase();
    list.contains(&word) && list.split(' ').any(|known| known == word)
}

/// Whether a variable, flag or field of this name holds a credential: `DB_PASSWORD` does, `secretName` does not.
pub fn is_secret_name(name: &str) -> bool {
    credential(name).is_some()
}

pub(super) fn credential(name: &str) -> Option<Credential> {
    if name.eq_ignore_ascii_case("key") || name.starts_with('/') || name.len() > 200 {
        return None;
    }
    // The prefix of a label or annotation names its owner.
    let (is_prefixed, name) = name.rsplit_once('/').map_or((false, name), |(_, last)| (true, last));
    if is_among(WHOLE_NAMES, name) {
        return Some(Credential::Password);
    }
    let mut words = words(name);
    while words.len() > 1
        && words.last().is_some_and(|last| is_among("data value b base plain txt pem string str json", last))
    {
        words.pop();
    }
    let (last, before) = words.split_last()?;
    let previous = before.last().map_or("", String::as_str);
    let has = |test: fn(&str) -> bool| words.iter().any(|word| test(word));
    let has_separator = name.contains(['_', '.', '-']);
    let found = match last.as_str() {
        "pass" if is_among("proxy fastcgi uwsgi grpc scgi by", previous) => return None,
        "pwd" if name == "PWD" => return None,
        // Which key of a Secret holds the password.
        "key" if previous == "password" => return None,
        "pw" => Credential::Password,
        "secret" if is_among(SECRET_OBJECTS, previous) || (is_prefixed && previous == "auth") => return None,
        "secret" => Credential::Password,
        "auth" | "authorization" | "cookie" | "creds" | "psk" | "salt" | "jwt" => Credential::Token,
        "id" if previous == "secret" => Credential::Token,
        "key" | "keys" if is_among(KEY_KINDS, previous) => Credential::Password,
        "key" if has_separator && !is_among(PLAIN_KEYS, previous) => Credential::Token,
        _ if has(is_password_word) => Credential::Password,
        // A condition such as `TokenSignerDegraded` only starts like a credential.
        _ if is_token_word(last) || (has_separator && has(is_token_word)) => Credential::Token,
        _ if words.windows(2).any(|pair| pair[1] == "key" && is_among(KEY_KINDS, &pair[0])) => Credential::Token,
        _ => return None,
    };
    (!is_among(ABOUT, last) || (previous, last.as_str()) == ("secret", "id")).then_some(found)
}

fn is_password_word(word: &str) -> bool {
    let endings = ["password", "passwords", "passwd", "passphrase", "passcode", "pass", "pwd", "rootpw", "bindpw"];
    endings.iter().any(|end| word.ends_with(end)) && !is_among(NOT_PASSWORDS, word)
}

fn is_token_word(word: &str) -> bool {
    ["token", "secret", "credential", "credentials"].iter().any(|end| word.ends_with(end)) || is_among(GLUED_KEYS, word)
}

/// The lower-case words of `snake_case`, `kebab-case` and `camelCase`, without digits.
fn words(name: &str) -> Vec<String> {
    let bytes = name.as_bytes();
    let mut words: Vec<String> = Vec::new();
    for (at, byte) in bytes.iter().enumerate().filter(|(_, byte)| byte.is_ascii_alphabetic()) {
        let before = at.checked_sub(1).map_or(b' ', |before| bytes[before]);
        let is_hump = byte.is_ascii_uppercase()
            && (before.is_ascii_lowercase() || bytes.get(at + 1).is_some_and(u8::is_ascii_lowercase));
        let letter = char::from(byte.to_ascii_lowercase());
        match words.last_mut() {
            Some(word) if before.is_ascii_alphabetic() && !is_hump => word.push(letter),
            _ => words.push(letter.into()),
        }
    }
    words
}
