// How much a run of letters is spelled like the words in programs. Chance spells `qzxv`; people spell `mysql`.

/**
 * A row holds, as hex digits, the bits that it takes to guess what follows its letter: the end of the word, then
 * `a` to `z`. They were counted in some 11,000 words from Python's library, Node's types and Debian's program names.
 */
const BITS_AFTER = [
  'b45344556477445548434565788', // the start
  '59444885a5b6343b5b34366776a', // a
  '33656488a45927846a446399a57', // b
  '4395838835b447927a56358997b', // c
  '14685277939968756a65758897b', // d
  '2574366697a955385733486758a', // e
  '34966437a2bb4873894554a995b', // f
  '1595738654ba67466a457599b99', // g
  '3388729893b876838b5755b9b7b', // h
  '65545555b9b9452459543a5b7b5', // i
  '33a4437a74a876a3676373a8888', // j
  '2576626493b9596779736686b79', // k
  '34875278a3b839837b95555ab48', // l
  '3358628aa3b665843b95759ba8b', // m
  '3484445385a768657a843569b89', // n
  '57644866a6a644254b35545589a', // o
  '3397638664b648844a354597a5a', // p
  '37797a9a78aa5a597a67a0a79a9', // q
  '33865276a3b765647b544678b6b', // r
  '25a5837854b7688559843597a6b', // s
  '2486728a43b967847b445698959', // t
  '55456466b5ba44374b3339ab5bb', // u
  '33989188b3bb83858b8879b999b', // v
  '3386538843b768447b4478a68bb', // w
  '2564536874b9659639863788566', // x
  '17767587a5bb65564a745b87b87', // y
  '4495515683bb65748b8588b9b77', // z
];

/** Nine words in ten take fewer bits than this for each letter. Random letters take about six. */
const BITS_PER_LETTER_OF_A_WORD = 4.6;
const BEFORE_A = 'a'.charCodeAt(0) - 1;

/** The bits that it takes to guess these ASCII letters, in either case, as a word. */
export function countSpellingBits(letters: string): number {
  const lowerCase = letters.toLowerCase();
  let bits = 0;
  for (let index = 0, previous = 0; index <= lowerCase.length; index++) {
    const next = index < lowerCase.length ? lowerCase.charCodeAt(index) - BEFORE_A : 0;
    bits += parseInt(BITS_AFTER[previous]?.charAt(next) ?? '', 16);
    previous = next;
  }
  return bits;
}

/** Whether the text is letters in lower case, in upper case or with one capital, that could be a word. */
export function isSpelledLikeWord(text: string): boolean {
  return (
    /^(?:[A-Z]?[a-z]+|[A-Z]+)$/.test(text) && countSpellingBits(text) <= BITS_PER_LETTER_OF_A_WORD * (text.length + 1)
  );
}
