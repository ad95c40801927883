"""Makes short class lists in several languages, the same ones for the same seed."""

import random
from typing import NamedTuple


class Names(NamedTuple):
    """One language's given names and family names, with spaces between them."""

    given: str
    family: str


NAMES = {
    "en": Names(
        "Olivia Jack Amelia Noah Chloë Harry Zoë Oscar Ava José Ben Mia Sam",
        "Smith Jones Taylor Brown O’Brien Patel Evans Walker Núñez Khan Lee",
    ),
    "es": Names(
        "José María Inés Sofía Álvaro Lucía Raúl Ana Pablo Martín Íñigo Elena",
        "García Muñoz Pérez Díaz López Ruiz Sánchez Peña Gómez Ibáñez Torres",
    ),
    "fr": Names(
        "Zoé Léa Chloé François Noël Émile Anaïs Hugo Jérôme Louis Maëlle Inès",
        "Lefèvre Martin Dupré Côté Bérard Petit Lemaître Moreau Bézier Roux",
    ),
    "de": Names(
        "Jürgen Jörg Käthe Lena Björn Paul Sören Mia Günther Özlem Finn",
        "Müller Schäfer Weiß Köhler Krüger Schmidt Groß Bäcker Vogel Schröder",
    ),
    "pl": Names(
        "Michał Łucja Paweł Małgorzata Zofia Jędrzej Błażej Anna Mikołaj",
        "Wąsik Żak Wiśniewski Nowak Dąbrowski Woźniak Król Zając Wójcik",
    ),
    "ru": Names(
        "Мария Дмитрий Анна Иван Ольга Сергей Юлия Пётр Елена Никита Дарья",
        "Иванова Соколов Петренко Смирнов Кузнецова Попов Орлова Волков Ким",
    ),
    "el": Names(
        "Μαρία Γιώργος Ελένη Νίκος Σοφία Δημήτρης Άννα Κώστας",
        "Παπαδόπουλος Νικολάου Γεωργίου Οικονόμου Βασιλείου Μακρής",
    ),
    "he": Names("נועה דוד תמר יוסף מאיה אורי שירה", "כהן לוי מזרחי פרץ ביטון פרידמן"),
    "ar": Names("محمد فاطمة أحمد مريم يوسف ليلى عمر", "حسن خليل منصور الخطيب سعيد"),
    "ja": Names(
        "太郎 花子 さくら 翔太 陽菜 蓮 結衣 大輝 美咲 ゆうと 健一",
        "佐藤 鈴木 高橋 田中 伊藤 渡辺 山本 中村 小林 加藤",
    ),
    "ko": Names("민준 서연 지호 하은 도윤 지우 예준 수아", "김 이 박 최 정 강 조"),
    "zh": Names("伟 芳 娜 秀英 敏 静 丽 强 磊 子涵", "王 李 张 刘 陈 杨 黄 赵"),
    "zh-TW": Names("家豪 淑芬 志明 怡君 俊傑 雅婷 冠宇", "陳 林 黃 張 李 王 吳 劉"),
}


def class_list(language, seed):
    """Return 3 to 30 pupils, as bare names or as CSV with a header."""
    rng = random.Random(f"{language} {seed}")
    names = NAMES[language]
    pupils = [
        (rng.choice(names.given.split()), rng.choice(names.family.split()))
        for _ in range(rng.choice([3, 5, 10, 30]))
    ]
    if rng.random() < 0.5:
        return "".join(f"{given} {family}\n" for given, family in pupils)
    rows = [
        f"{given},{family},{number}\n"
        for number, (given, family) in enumerate(pupils, start=101)
    ]
    return "First name,Last name,ID\n" + "".join(rows)
