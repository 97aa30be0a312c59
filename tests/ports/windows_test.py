"""Uses dist/hedgehop-windows.zip under wine, as a user would. Run it with tests/ports/windows."""

import csv
import fcntl
import json
import os
import re
import shutil
import subprocess
import tarfile
import tempfile
import time
import unittest
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LINUX = ROOT / "build/src/hedgehop"
PREFIX = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "hedgehop/wine"
PATIENCE = 300

# No one code page has all of these letters.
NAME = "лабиринт 迷路 é🦔"
LEVEL = b"8 3\n........\nhsj..CFT\n========\n"
ANSWER = b"HOP CFT\nSKIP CFT\nJUMP CFT\n"


def run(*command, **options):
    # In files, because a pipe stays open for as long as the server that wine starts.
    with tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as err:
        options.setdefault("input", b"")
        done = subprocess.run(command, stdout=out, stderr=err, timeout=PATIENCE, **options)
        out.seek(0)
        err.seek(0)
        done.stdout, done.stderr = out.read(), err.read().decode(errors="replace")
    return done


def start_display():
    server = subprocess.Popen(
        "Xvfb -displayfd 1 -screen 0 1280x800x24 -nolisten tcp -noreset".split(),
        stdout=subprocess.PIPE,
    )
    unittest.addModuleCleanup(server.communicate)
    unittest.addModuleCleanup(server.terminate)
    os.environ["DISPLAY"] = f":{int(server.stdout.readline())}"


def setUpModule():
    global PROGRAMS
    PROGRAMS = Path(tempfile.mkdtemp()) / f"Programs {NAME}"
    unittest.addModuleCleanup(shutil.rmtree, PROGRAMS.parent)
    with zipfile.ZipFile(ROOT / "dist/hedgehop-windows.zip") as archive:
        archive.extractall(PROGRAMS)
    for source in "judge/programs/walker.c", "ports/programs/unruly.c":
        target = PROGRAMS.parent / f"{Path(source).stem}.exe"
        compiler = ["x86_64-w64-mingw32-gcc-posix", "-O1", "-s", "-o", target]
        subprocess.run([*compiler, ROOT / "tests" / source], check=True)

    start_display()
    for name in "WAYLAND_DISPLAY", "SDL_VIDEODRIVER":
        os.environ.pop(name, None)
    os.environ.update(WINEPREFIX=str(PREFIX), WINEDEBUG="-all", LC_ALL="C.UTF-8")
    os.environ["WINEDLLOVERRIDES"] = "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=d"
    PREFIX.mkdir(parents=True, exist_ok=True)
    lock = open(PREFIX / "lock", "w")  # another checkout may be using it
    unittest.addModuleCleanup(lock.close)
    fcntl.flock(lock, fcntl.LOCK_EX)
    unittest.addModuleCleanup(run, "wineserver", "--kill")  # only this prefix's
    run("wineserver", "--persistent=60")
    subprocess.run(["wineboot"], check=True, timeout=4 * PATIENCE)


def hedgehop(*arguments, **options):
    return run("wine", PROGRAMS / "hedgehop.exe", *arguments, **options)


class InScratchFolder(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(NAME, dir=PROGRAMS.parent))
        os.chdir(self.folder)
        self.addCleanup(os.chdir, ROOT)
        self.level = Path(f"{NAME}.txt")
        self.level.write_bytes(LEVEL)

    def succeed(self, *arguments, **options):
        done = hedgehop(*arguments, **options)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout


class Zip(unittest.TestCase):
    def test_the_programs_need_only_what_windows_has(self):
        system = "advapi32 gdi32 imm32 kernel32 msvcrt ole32 oleaut32 shell32 user32 version winmm"
        for name, subsystem in ("hedgehop.exe", "CUI"), ("hedgehop-gui.exe", "GUI"):
            facts = run("x86_64-w64-mingw32-objdump", "-p", PROGRAMS / name).stdout.decode()
            needs = set(re.findall(r"dll name: (.*)\.dll", facts.lower()))
            self.assertIn("kernel32", needs)
            self.assertEqual(needs - set(system.split()), set())
            self.assertIn(f"(Windows {subsystem})", facts)
            self.assertIn("pei-x86-64", facts)

    def test_each_has_its_icon_version_and_manifest(self):
        version = run(LINUX, "--version").stdout.decode().split()[1]
        for name in "hedgehop.exe", "hedgehop-gui.exe":
            self.assertIn(b"group_icon", run("wrestool", "-l", PROGRAMS / name).stdout)
            extract = ["wrestool", "--extract", "--raw", PROGRAMS / name]
            self.assertIn(version.encode("utf-16-le"), run(*extract, "--type=16").stdout)
            self.assertIn(b"PerMonitorV2", run(*extract, "--type=24").stdout)

    def test_every_library_has_its_licence(self):
        licences = (PROGRAMS / "licences.txt").read_text()
        names = re.findall(r"(?m)^recipe_(\S+)\(", (ROOT / "tools/dist/recipes.sh").read_text())
        self.assertIn("sdl2", names)
        for name in names:
            text = re.search(rf"======== {name} \S+ ========(.*?)\n======== ", licences, re.S)[1]
            self.assertRegex(text, "(?i)copyright|public domain", name)

    def test_it_comes_with_the_means_to_link_another_libexif(self):
        self.assertIn("source.tar.xz", (PROGRAMS / "licences.txt").read_text())
        with tarfile.open(PROGRAMS / "source.tar.xz") as source:
            names = source.getnames()
        for name in "libexif/libexif/exif-data.c", "src/app/main.c", "tools/dist/recipes.sh", "run":
            self.assertIn(f"hedgehop/{name}", names)


class Commands(InScratchFolder):
    def assert_as_on_linux(self, *arguments, **options):
        with self.subTest(arguments):
            here, there = run(LINUX, *arguments, **options), hedgehop(*arguments, **options)
            self.assertTrue(here.stdout, here.stderr)
            self.assertEqual((there.returncode, there.stdout), (here.returncode, here.stdout))

    def test_output_has_the_same_bytes_as_on_linux(self):
        for kind in "platform", "maze":
            self.assert_as_on_linux("generate", kind, "--seed", "7", "--count", "5")
            self.assert_as_on_linux("generate", kind, "--seed", "7", "--suite")
            cases = run(LINUX, "generate", kind, "--seed", "8", "--count", "3").stdout
            Path(kind).write_bytes(cases)
            self.assert_as_on_linux("solve", input=cases)
            self.assert_as_on_linux("solve", "--json", kind)
            self.assert_as_on_linux("explain", kind)
            self.assert_as_on_linux("search", kind)
            self.assert_as_on_linux("grade", kind)
        self.assert_as_on_linux("rules", "left-hand")

    def test_a_package_has_the_same_files_as_on_linux(self):
        def contents(folder):
            files = filter(Path.is_file, Path(folder).rglob("*"))
            return {file.relative_to(folder): file.read_bytes() for file in files}

        Path("rules.json").write_bytes(run(LINUX, "rules", "left-hand").stdout)
        words = "package", "--rules", "rules.json", "--seed", "1", "-o"
        self.succeed(*words, "windows")
        run(LINUX, *words, "linux")
        self.assertIn(Path("problem.yaml"), contents("linux"))
        self.assertTrue(contents("windows") == contents("linux"))

    def test_text_as_notepad_saves_it(self):
        text = "\ufeff" + LEVEL.decode().replace("\n", "\r\n")
        for encoding in "utf-8", "utf-16-le", "utf-16-be", "utf-32-le":
            self.assertEqual(self.succeed("solve", input=text.encode(encoding)), ANSWER, encoding)

    def test_paths_in_any_alphabet_and_with_a_drive(self):
        self.assertEqual(self.succeed("solve", self.level), ANSWER)
        whole = "Z:" + str(self.level.resolve()).replace("/", "\\")
        self.assertEqual(self.succeed("solve", whole), ANSWER)
        done = hedgehop("solve", f"no {NAME}")
        self.assertEqual(done.returncode, 2)
        self.assertIn(f"no {NAME}", done.stderr)

    def test_pictures_go_out_and_come_back(self):
        Path("maze").write_bytes(run(LINUX, "generate", "maze", "--seed", "1").stdout)
        for ending, start in ("png", b"\x89PNG"), ("gif", b"GIF89a"):
            self.succeed("export", self.level, "-o", f"{NAME}.{ending}")
            self.assertTrue(Path(f"{NAME}.{ending}").read_bytes().startswith(start))
        self.succeed("export", "maze", "-o", "windows.svg")
        run(LINUX, "export", "maze", "-o", "linux.svg")
        self.assertEqual(Path("windows.svg").read_bytes(), Path("linux.svg").read_bytes())
        rows = Path("maze").read_text().split("\n")[1:]
        hedges = [
            f'<rect x="{x}" y="{y}" width="1" height="1"/>'
            for y, row in enumerate(rows)
            for x, cell in enumerate(row)
            if cell == "X"
        ]
        drawing = f'<svg xmlns="http://www.w3.org/2000/svg">{"".join(hedges)}</svg>'
        pixels = run("rsvg-convert", "--zoom=8", "-b", "white", input=drawing.encode()).stdout
        portable = run("pngtopnm", input=pixels).stdout
        others = [run(tool, input=portable).stdout for tool in ("pnmtojpeg", "pamtogif")]
        for picture in pixels, *others:
            self.succeed("import", "-", "-o", "windows.txt", input=picture)
            run(LINUX, "import", "-", "-o", "linux.txt", input=picture)
            self.assertEqual(Path("windows.txt").read_bytes(), Path("linux.txt").read_bytes())

    def test_a_file_is_replaced_whole_or_left_alone(self):
        Path("answer.txt").write_bytes(b"old" * 100)
        os.link("answer.txt", "before")
        self.succeed("export", self.level, "-o", "answer.txt")
        self.assertEqual(Path("answer.txt").read_bytes(), ANSWER)
        self.assertEqual(Path("before").read_bytes(), b"old" * 100)
        self.assertIn("folder does not exist", hedgehop("export", self.level, "-o", r"a\b.txt").stderr)
        self.assertEqual(hedgehop("export", self.level, "-o", self.level.name.upper()).returncode, 2)
        self.assertEqual(self.level.read_bytes(), LEVEL)
        self.assertEqual(set(os.listdir()), {self.level.name, "answer.txt", "before"})


class Judge(InScratchFolder):
    def setUp(self):
        super().setUp()
        shutil.copy(PROGRAMS.parent / "walker.exe", f"{NAME}.exe")
        shutil.copy(PROGRAMS.parent / "unruly.exe", ".")

    def judge(self, *arguments, seconds=60):
        options = f"--kind maze --seed 1 --timeout {seconds} --json".split()
        done = hedgehop("judge", *options, *arguments)
        self.assertTrue(done.stdout, done.stderr)
        report = json.loads(done.stdout)
        self.assertEqual(done.returncode, int(report["verdict"] != "accepted"))
        return report

    def test_a_right_program_and_a_wrong_one(self):
        self.assertEqual(self.judge("--", NAME)["verdict"], "accepted")
        self.assertIn("no-sight", self.judge("--", f".\\{NAME}.exe", "no-sight")["mistakes"])

    def test_a_crash_and_a_flood(self):
        self.assertEqual(self.judge("--", "unruly", "crash")["verdict"], "crashed")
        self.assertIn("MiB", self.judge("--", "unruly", "flood")["summary"])

    def test_all_that_it_started_is_ended(self):
        # A busy machine may not get as far as the child within the shorter limits.
        for way, limits in ("leave", [60]), ("hang", [1, 4, 16]):
            for seconds in limits:
                if not Path("held").exists():
                    self.judge("--", "unruly", way, seconds=seconds)
            self.assertTrue(Path("held").exists(), way)
            run("wine", "cmd", "/c", "del", "held")
            self.assertFalse(Path("held").exists(), way)

    def test_arguments_arrive_as_they_were_given(self):
        words = ["a b", "", 'say "hi"', "C:\\a b\\", '\\"', "a&b"]
        done = hedgehop("judge", "--kind", "maze", "--", "unruly", "echo", *words)
        self.assertIn("".join(f"[{word}]" for word in words).encode(), done.stdout)

    def test_a_program_that_opens_its_input_by_name(self):
        Path("DATA.txt").write_bytes(b"mine")
        report = self.judge("--input-file", "DATA.txt", "--", "cmd", "/c", "type", "DATA.txt")
        self.assertIn("XXX", json.dumps(report["actual"]))
        self.assertEqual(Path("DATA.txt").read_bytes(), b"mine")
        self.assertEqual(list(PREFIX.glob("drive_c/users/*/**/Temp/hedgehop-*")), [])

    def test_a_class_is_marked(self):
        Path("tools").mkdir()
        for tool in "gcc", "python3":
            shutil.copy("unruly.exe", f"tools/{tool}.exe")
        sources = {
            f"{NAME}/main.c": f"Z:{PROGRAMS.parent}/walker.exe",
            "silent.c": f"Z:{PROGRAMS.parent}/unruly.exe",
            "broken.c": "nothing",
            "snake.py": "input()",
        }
        Path("class", NAME).mkdir(parents=True)
        for name, text in sources.items():
            Path("class", name).write_text(text)
        words = "mark class --kind maze --seed 1 --timeout 60 --jobs 2 -o marks.csv -o marks.html"
        done = hedgehop(*words.split(), env={**os.environ, "WINEPATH": f"Z:{self.folder}/tools"})
        self.assertEqual(done.returncode, 1, done.stderr)  # since one is not marked
        rows = csv.DictReader(Path("marks.csv").read_text("utf-8-sig").splitlines())
        self.assertEqual(
            {row["name"]: (row["verdict"], row["score"]) for row in rows},
            {
                NAME: ("accepted", "100"),
                "silent.c": ("wrong-answer", "0"),
                "broken.c": ("did-not-compile", "0"),
                "snake.py": ("not-marked", ""),
            },
            done.stderr,
        )
        self.assertIn(NAME, Path("marks.html").read_text())
        self.assertEqual(list(PREFIX.glob("drive_c/users/*/**/Temp/hedgehop-*")), [])

    def test_what_cannot_be_run(self):
        for name, cause in ("missing", "no such command"), (self.level, "compile it first"):
            done = hedgehop("judge", "--kind", "maze", "--", name)
            self.assertEqual(done.returncode, 2)
            self.assertIn(cause, done.stderr)


def xdotool(words):
    return run("xdotool", *words.split())


class Window(InScratchFolder):
    def setUp(self):
        super().setUp()
        self.settings = next(PREFIX.glob("drive_c/users/*/AppData/Roaming")) / "Hedgehop"
        shutil.rmtree(self.settings, ignore_errors=True)

    def wait_for(self, ask, wanted):
        give_up = time.monotonic() + PATIENCE
        while (answer := ask()) != wanted and time.monotonic() < give_up:
            time.sleep(0.1)
        self.assertEqual(answer, wanted)

    def wait_for_title(self, title):
        ask = "search --onlyvisible --name Hedgehop getwindowname"
        self.wait_for(lambda: xdotool(ask).stdout.decode(errors="replace").strip(), title)

    def launch(self, program, *arguments, title):
        self.program = subprocess.Popen(["wine", PROGRAMS / program, *arguments])
        self.addCleanup(self.program.wait)
        self.addCleanup(self.program.kill)
        self.wait_for_title(title)
        # With no window manager, the keyboard has to be handed over.
        xdotool("search --onlyvisible --name Hedgehop windowfocus --sync")

    def quit(self):
        xdotool("key ctrl+q")
        self.assertEqual(self.program.wait(PATIENCE), 0)

    def copy_answer(self):
        xdotool("key ctrl+shift+c")
        return run("xclip", "-o", "-selection", "clipboard").stdout

    def test_open_answer_draw_save_and_reload(self):
        self.launch("hedgehop.exe", self.level, title=f"{NAME}.txt - Hedgehop")
        self.wait_for(self.copy_answer, ANSWER)
        xdotool("key ctrl+3 mousemove 580 400 click 1")
        self.wait_for_title(f"{NAME}.txt* - Hedgehop")
        xdotool("key ctrl+s")
        self.wait_for_title(f"{NAME}.txt - Hedgehop")
        self.assertEqual(self.level.read_bytes(), LEVEL.replace(b"j..C", b"j.=C"))

        self.level.write_bytes(b"8 1\nhsj..CFT\n")  # as another editor would
        self.wait_for(self.copy_answer, b"HOP\nSKIP\nJUMP\n")
        self.quit()
        self.assertIn(NAME, (self.settings / "settings.json").read_text())

    def test_save_on_another_drive_and_export(self):
        saved, picture = PREFIX / "drive_c/saved.txt", PREFIX / "drive_c/saved.png"
        for path in saved, picture:
            path.unlink(missing_ok=True)
        self.launch("hedgehop-gui.exe", self.level, title=f"{NAME}.txt - Hedgehop")
        xdotool("key ctrl+shift+s ctrl+a")
        xdotool("type C:\\saved.txt")
        xdotool("key Return")
        self.wait_for_title("saved.txt - Hedgehop")
        self.assertEqual(saved.read_bytes(), LEVEL)
        xdotool("key ctrl+e Return ctrl+a")
        xdotool("type saved.png")
        xdotool("key Return")
        self.wait_for(picture.exists, True)
        self.assertTrue(picture.read_bytes().startswith(b"\x89PNG"))
        self.quit()

    def test_work_survives_a_kill(self):
        self.launch("hedgehop-gui.exe", self.level, title=f"{NAME}.txt - Hedgehop")
        xdotool("key ctrl+3 x")
        self.wait_for(lambda: len(list(self.settings.glob("recovery/*.draft"))), 1)
        self.program.kill()
        self.wait_for_title("")
        self.launch("hedgehop-gui.exe", title="Hedgehop")
        xdotool("key Return")
        self.wait_for_title(f"{NAME}.txt* - Hedgehop")
        xdotool("key ctrl+s")
        self.wait_for(self.level.read_bytes, LEVEL.replace(b"hsj..CFT", b"TFC..jsh"))
        self.quit()


if __name__ == "__main__":
    unittest.main()
