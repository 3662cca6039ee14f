"""What is Python's own: code points, batches, threads, pickles and exceptions."""

import contextlib
import importlib.metadata
import multiprocessing
import pickle
import random
import shutil
import sys
import tempfile
import threading
import unittest
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path

import arner
from test_expected import TESTDATA

TINY = TESTDATA / "tiny.arner"
SENTENCE = "🌙 أقامت ليلى حداد بحلب"
NAMES = [
    arner.Entity("PER", "ليلى حداد", 8, 17, 8, 17, None, None),
    arner.Entity("LOC", "حلب", 19, 22, 18, 22, None, None),
]


class TaggingTest(unittest.TestCase):
    model = arner.Model(TINY)

    def test_the_package_has_the_version_of_its_library(self) -> None:
        self.assertEqual(arner.__version__, importlib.metadata.version("arner"))

    def test_offsets_count_code_points(self) -> None:
        self.assertEqual(self.model.tag(SENTENCE), NAMES)

    def test_tokens_of_odd_text_are_its_slices_in_order(self) -> None:
        pieces = [*SENTENCE.split(), *"  .\n\0aé\u200f\u0651\u0640\ufdfa\ufefb\ud800"]
        generator = random.Random(1)
        for _ in range(500):
            words = ["".join(generator.choices(pieces, k=generator.randrange(4))) for _ in range(9)]
            tagging = self.model.tag_tokens(words, skip_invalid=True)
            self.assertEqual([token.text for token in tagging.tokens], words)
            for e in tagging.entities:
                self.assertTrue(e.word_start <= e.start <= e.end <= e.word_end, words)

    def test_every_code_point_reaches_the_library_as_it_is(self) -> None:
        # Python keeps strings in 1, 2 or 4 bytes a code point. Buckwalter changes only ASCII here.
        for end in [0x100, 0x10000, 0x110000]:
            text = "".join(chr(c) for c in range(0x80, end) if not 0xD800 <= c < 0xE000) + " 1"
            self.assertTrue(self.model.from_buckwalter(text) == text, hex(end))

    def test_a_batch_equals_its_texts_one_by_one(self) -> None:
        texts = [SENTENCE, "", "زار سَمير حلب", SENTENCE]
        alone = [self.model.annotate(text, keys=True, confidence=True).entities for text in texts]
        self.assertEqual(self.model.tag_batch(texts, keys=True, confidence=True), alone)
        self.assertEqual(self.model.tag_batch([]), [])

    def test_a_mention_unpacks_as_any_entity_and_keeps_its_level(self) -> None:
        [mention] = arner.Model(TESTDATA / "mentions.arner").tag("وصل الوزير")
        self.assertIsInstance(mention, arner.Entity)
        self.assertEqual(tuple(mention), ("PER", "الوزير", 4, 10, 4, 10, None, None))
        self.assertEqual(pickle.loads(pickle.dumps(mention._replace(key=""))).level, "NOM")

    def test_the_terms_fingerprint_covers_name_lists(self) -> None:
        listed = arner.Model(TINY, names=[arner.NameList("SHIP", ["نورس"])])
        self.assertEqual(self.model.terms_fingerprint, arner.Model(TINY).terms_fingerprint)
        self.assertNotEqual(self.model.terms_fingerprint, listed.terms_fingerprint)

    def test_the_default_model_analyses(self) -> None:
        to = arner.Model().analyze("سافر إلى باريس")[1]
        self.assertEqual((to.form, to.part_of_speech, to.chunk), ("إلى", "ADP", "B-PP"))

    def test_an_error_says_where_and_survives_pickling(self) -> None:
        with self.assertRaisesRegex(UnicodeError, "text 1 of the batch") as caught:
            self.model.tag_batch([SENTENCE, "زار \ud800"])
        self.assertEqual(pickle.loads(pickle.dumps(caught.exception)).offset, 4)
        self.assertEqual(self.model.tag(SENTENCE), NAMES)

    def test_bad_arguments_raise(self) -> None:
        self.assertRaises(TypeError, self.model.tag, None)
        self.assertRaises(TypeError, self.model.tag, b"bytes")
        self.assertRaises(TypeError, self.model.tag_batch, "not a list")
        self.assertRaises(TypeError, self.model.tag_tokens, "not a list")
        self.assertRaises(TypeError, arner.Model, names=[arner.NameList("LOC", "not a list")])
        self.assertRaises(arner.ArgumentError, self.model.tag_tokens, ["حلب"], {"2": []})
        self.assertRaises(arner.ArgumentError, arner.Model, f"{TINY}\0")
        self.assertRaises(arner.ModelError, arner.Model, b"")
        self.assertRaises(OSError, arner.Model, TESTDATA / "missing")


class SharingTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()
        self.path = Path(shutil.copy(TINY, self.folder))

    def test_a_file_is_mapped_unless_copied(self) -> None:
        for copy in [True, False]:
            model = arner.Model(self.path, copy=copy)
            self.assertEqual(bytes(self.path) in Path("/proc/self/maps").read_bytes(), not copy)
            self.assertEqual(model.tag(SENTENCE), NAMES)

    def test_threads_share_a_model(self) -> None:
        model = arner.Model(TINY.read_bytes())
        with ThreadPoolExecutor(8) as pool:
            batches = list(pool.map(model.tag_batch, [[SENTENCE] * 100] * 100))
        self.assertEqual(batches, [[NAMES] * 100] * 100)

    def test_other_threads_run_during_a_batch(self) -> None:
        # Python then never takes the GIL away, so this thread runs again only if tagging drops it.
        self.addCleanup(sys.setswitchinterval, sys.getswitchinterval())
        sys.setswitchinterval(1000)
        model = arner.Model(TINY)
        tagger = threading.Thread(target=model.tag_batch, args=[["في " * 100_000] * 50])
        tagger.start()
        self.assertTrue(tagger.is_alive())
        tagger.join()

    def test_a_pickle_is_a_reference_that_is_opened_once(self) -> None:
        with contextlib.chdir(self.folder):
            pickled = pickle.dumps(
                arner.Model(self.path.name, names=[arner.NameList("SHIP", ["نورس"])])
            )
        self.assertLess(len(pickled), 500)
        self.assertIs(pickle.loads(pickled), pickle.loads(pickled))
        self.assertEqual(pickle.loads(pickled).tag("نورس")[0].type, "SHIP")

    def test_a_pickle_refuses_a_replaced_file(self) -> None:
        pickled = pickle.dumps(arner.Model(self.path))
        Path(shutil.copy(TESTDATA / "columns.arner", self.folder)).rename(self.path)
        self.assertRaisesRegex(
            arner.ModelError, "not the one that was pickled", pickle.loads, pickled
        )

    def test_processes_share_a_model(self) -> None:
        with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
            self.assertEqual(list(pool.map(arner.Model(TINY).tag, [SENTENCE] * 4)), [NAMES] * 4)
