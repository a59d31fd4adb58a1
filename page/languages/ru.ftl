### Russian. It is model-translated, and no native speaker has read it.
### Terms: крестики-нолики, пять в ряд, гомоку, рэндзю, чёрные and белые, крестики and нолики, камень, открытая тройка,
### тройка с разрывом (split three), четвёрка, открытая четвёрка, вилка 4×3, 3×3 and 4×4, длинный ряд (overline),
### запрещённый ход, серия четвёрок (VCF), серия троек и четвёрок (VCT), разбор (review), ничья, задача (puzzle).
### Sources: src/locales/ru.json in dhbloo/gomoku-calculator (чёрные, белые, запрещённый ход, длинный ряд), and the start of
### Russian Wikipedia's "Рэндзю" (the games' names, камень). The threes, the fours and the forks (as "вилка 3 на 4") are in
### excerpts of gomoku programs on GitHub, from a search that names no repository.
### No source was found for VCF, VCT, swap2, каро, разбор, ничья or задача.

## Cases. Each side's name is plural. A player whose gender is unknown takes the present tense.

x-nom = { $stones ->
    [yes] чёрные
   *[no] крестики
  }
o-nom = { $stones ->
    [yes] белые
   *[no] нолики
  }
x-gen = { $stones ->
    [yes] чёрных
   *[no] крестиков
  }
o-gen = { $stones ->
    [yes] белых
   *[no] ноликов
  }
x-dat = { $stones ->
    [yes] чёрным
   *[no] крестикам
  }
o-dat = { $stones ->
    [yes] белым
   *[no] ноликам
  }
x-acc = { $stones ->
    [yes] чёрных
   *[no] крестики
  }
o-acc = { $stones ->
    [yes] белых
   *[no] нолики
  }
mark-nom = { $mark_is ->
    [x] { x-nom }
   *[o] { o-nom }
  }
mark-gen = { $mark_is ->
    [x] { x-gen }
   *[o] { o-gen }
  }
mark-acc = { $mark_is ->
    [x] { x-acc }
   *[o] { o-acc }
  }
other-nom = { $other_is ->
    [x] { x-nom }
   *[o] { o-nom }
  }
other-gen = { $other_is ->
    [x] { x-gen }
   *[o] { o-gen }
  }
other-dat = { $other_is ->
    [x] { x-dat }
   *[o] { o-dat }
  }
player-takes = { $player_is ->
    [you] Вы выбрали
   *[other] { $player } выбирает
  }
player-overlooks = { $player_is ->
    [you] Вы не заметили
   *[other] { $player } не замечает
  }
player-allows = { $player_is ->
    [you] Вы допустили
   *[other] { $player } допускает
  }

## Phrases that several messages use

sentence-gap = { " " }
list-gap = ,{ " " }
sentence = { $clause }.
foul = { $foul ->
    [double_three] вилка 3×3
    [double_four] вилка 4×4
   *[overline] длинный ряд
  }
moves = { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[other] { $moves } ходов
  }
plies = { $plies ->
    [one] { $plies } полуход
    [few] { $plies } полухода
   *[other] { $plies } полуходов
  }
players = { $board }. { Side-X }: { $x }. { Side-O }: { $o }.
value = { $value ->
    [win] выигрыш
    [draw] ничья
    [loss] проигрыш
   *[unknown] неизвестно
  }
short-value = { $value ->
    [win] В
    [draw] Н
    [loss] П
   *[unknown] ?
  }
place-short = { $place ->
    [tl] слева вверху
    [t] вверху
    [tr] справа вверху
    [l] слева
   *[c] центр
    [r] справа
    [bl] слева внизу
    [b] внизу
    [br] справа внизу
  }
# It has its preposition, so that «ход h8» and «ход в центр» are one pattern.
place-long = { $place ->
    [tl] в левый верхний угол
    [t] в клетку над центром
    [tr] в правый верхний угол
    [l] в клетку слева от центра
   *[c] в центр
    [r] в клетку справа от центра
    [bl] в левый нижний угол
    [b] в клетку под центром
    [br] в правый нижний угол
  }

## Sides and players

Side-X = { $stones ->
    [yes] Чёрные
   *[no] Крестики
  }
Side-O = { $stones ->
    [yes] Белые
   *[no] Нолики
  }
Name-Computer = Компьютер
Name-You = Вы
Name-Person = Вы
Name-Friend = { $is_named ->
    [yes] { $name }
   *[no] Ваш друг
  }
Name-Named = { $name }
Name-Unnamed = Игрок { $number }
Name-Level = { $level ->
    [random] случайный
    [casual] лёгкий
    [hard] сложный
    [best] сильнейший
   *[other] уровень { $level }
  }
Name-Side = Игрок за { mark-acc }

## Labels

Label-Board = { $has_swap2 ->
    [yes] { $rows }×{ $cols }, { $goal }, swap2
   *[no] { $rows }×{ $cols }, { $goal }
  }
Label-InARow = { $line } в ряд
rule-word = { $rule ->
    [standard] гомоку
    [renju] рэндзю
    [caro] каро
    [caro-exact] каро без длинных рядов
   *[freestyle] без ограничений
  }
Label-Rule = { $line ->
    [5] { rule-word }
   *[other] { rule-word }, ровно { $line }
  }
Label-Cell = { $cell }
Label-RowAndColumn = { $place ->
    [none] ряд { $row }, столбец { $col }
   *[other] { place-long }
  }
Label-Concedes = { $how ->
    [resignation] сдались
    [forfeit] техническое поражение
    [time] время вышло
   *[record] поражение
  }
Label-Draws = ничья
Label-Wins = { mark-nom } выигрывают
Label-Won = победа { mark-gen }
Label-Draw = ничья
Label-Unfinished = не окончена
Label-ChanceOfX = { Side-X } { $chance }%
Label-NotRated = …
Label-Chance = { $chance_of_x }
Label-EstimatedChance = { Side-X } { $chance_of_x }%
Label-Value = { $plies ->
    [0] { value }
   *[other] { value } за { plies }
  }
Label-ValueInMoves = { $moves ->
    [0] { value }
   *[other] { value } за { moves }
  }
# In the accusative, which every sentence with $idea asks for.
Label-Idea = { $idea ->
    [win] выигрывающий ход
    [block] защиту
    [fork] { $is_five ->
        [yes] открытую четвёрку
       *[no] вилку
      }
    [four] { $is_five ->
        [yes] четвёрку
       *[no] угрозу
      }
    [open_three] { $is_five ->
        [yes] открытую тройку
       *[no] угрозу вилки
      }
    [four_three] вилку 4×3
    [double_three] вилку 3×3
    [double_four] вилку 4×4
    [vcf] { $is_five ->
        [yes] серию четвёрок
       *[no] серию угроз
      }
    [vct] { $is_five ->
        [yes] победную серию троек и четвёрок
       *[no] победную атаку
      }
    [foul_trap] ловушку с запрещённым ходом
   *[quiet] тихий ход
  }
Label-ShortValue = { $value ->
    [win] { $plies ->
        [0] ✓
       *[other] ✓{ $plies }
      }
    [draw] =
    [loss] ✗
   *[unknown] ?
  }
Label-ForbiddenSign = ×
Label-Forbidden = запрещено { x-dat }: { foul }
Label-Hint = подсказка
Label-BetterMove = ход сильнее
Label-BestMove = лучший ход
Label-Searching = Поиск…
Label-LinesFor = Ход { mark-gen }
Label-LinesAtDepth = Ход { mark-gen }, глубина { $depth }
Label-Puzzles = Задачи
Label-DailyPuzzle = Задача дня
Label-StepOf = Шаг { $number } из { $total }
Label-Puzzle = Задача { $number }
Label-PuzzleOf = Задача { $number } из { $total }
Label-MistakeOf = Ошибка { $number } из { $total }
Label-SolvedUnaided = Решено без подсказок: { $count }
Label-Square = { $side ->
    [3] Крестики-нолики
   *[other] { $side }×{ $side }
  }
Label-FiveInARow = Пять в ряд
Label-Renju = Рэндзю
Label-Caro = Каро
Label-Swap2 = Гомоку со swap2
Label-JustNow = только что
Label-MinutesAgo = { $count ->
    [one] { $count } минуту назад
    [few] { $count } минуты назад
   *[other] { $count } минут назад
  }
Label-HoursAgo = { $count ->
    [one] { $count } час назад
    [few] { $count } часа назад
   *[other] { $count } часов назад
  }
Label-DaysAgo = { $count ->
    [one] { $count } день назад
    [few] { $count } дня назад
   *[other] { $count } дней назад
  }
# A row, a column and the diagonals have their prepositions.
Label-Row = { $place ->
    [t] в верхнем ряду
    [c] в среднем ряду
    [b] в нижнем ряду
   *[none] на горизонтали { $row }
  }
Label-Column = { $place ->
    [l] в левом столбце
    [c] в среднем столбце
    [r] в правом столбце
   *[none] на вертикали { $col }
  }
Label-Diagonals = { $count ->
    [1] на диагонали
    [2] на двух диагоналях
    [one] на { $count } диагонали
   *[other] на { $count } диагоналях
  }
Label-ListStart = { $first }, { $next }
Label-ListEnd = { $first } и { $last }

## The line over the board

Status-ToMove = { $player_is ->
    [you] Ваш ход
    [computer] Ход компьютера
   *[other] Ходит { $player }
  }
Status-Thinking = { $player } думает…
Status-GaveNoMove = { $player } не делает хода
Status-ToPlace = { $player_is ->
    [you] Поставьте камень { $number } из { $total } ({ mark-nom })
   *[other] { $player } ставит камень { $number } из { $total } ({ mark-nom })
  }
Status-ToChoose = { $player_is ->
    [you] Выберите цвет
   *[other] { $player } выбирает цвет
  }
Status-PersonWins = { $player_is ->
    [you] Вы победили!
   *[other] { $player } побеждает!
  }
Status-ComputerWins = { $player_is ->
    [computer] Компьютер победил.
   *[other] { $player } побеждает.
  }
Status-Draw = Ничья.
Status-AtMove = { $is_variation ->
    [yes] Ход { $number } из { $total }, вариант
   *[no] Ход { $number } из { $total }
  }
Status-AnalysisToMove = Анализ: ход { mark-gen }
Status-AnalysisWon = Анализ: { mark-nom } победили
Status-AnalysisDraw = Анализ: ничья
Status-SettingUp = Расстановка: ход { mark-gen }
Status-LookingForPuzzle = Ищем задачу…
Status-NoPuzzle = Задачи нет
Status-FindWin = { $mark }: выигрыш в { moves }
Status-FindDefence = Спасите { mark-acc }
Status-FindBetter = Сыграйте сильнее за { mark-acc }
Status-FindMove = Найдите ход за { mark-acc }
Status-FindFoul = Найдите запрещённый ход
Status-Wrong = Не тот ход
Status-Solved = Решено!

## What has just happened

News-NewGame = Новая партия: { players }
News-Opened = Открыта партия: { players }
News-Resumed = Продолжаем партию: { players }
News-Status = { $status_is ->
    [solved] { $status }
   *[other] { $status }.
  }
News-Played = { $player_is ->
    [you] Вы сыграли: { $cell }.
   *[other] { $player } ходит: { $cell }.
  }
News-OpeningStone = Дебютный ход { mark-gen }: { $cell }.
News-Placed = { $player_is ->
    [you] Вы поставили камни: { $cells }.
   *[other] { $player } ставит камни: { $cells }.
  }
News-TookBlack = { player-takes } чёрный цвет.
News-TookWhite = { player-takes } белый цвет.
News-TookWhiteAndPlayed = { player-takes } белый цвет и ход { $cells }.
News-WillAdd = { $player_is ->
    [you] Вы решили добавить два камня.
   *[other] { $player } решает добавить два камня.
  }
News-Added = { $player_is ->
    [you] Вы добавили два камня: { $cells }.
   *[other] { $player } добавляет два камня: { $cells }.
  }
News-Passed = { $player_is ->
    [you] Вы пропускаете ход: все свободные точки { x-dat } запрещены.
   *[other] { $player } пропускает ход: все свободные точки { x-dat } запрещены.
  }
News-Conceded = { $how ->
    [resignation] { $player_is ->
        [you] Вы сдались.
       *[other] { $player } сдаётся.
      }
    [forfeit] { $player }: техническое поражение.
    [time] { $player_is ->
        [you] Вы проиграли по времени.
       *[other] { $player } проигрывает по времени.
      }
   *[record] { $player }: поражение, согласно записи партии.
  }
News-Fouled = { $player_is ->
    [you] Вы сделали запрещённый ход: { foul }.
   *[other] { $player } делает запрещённый ход: { foul }.
  }
News-RecordEnds = Здесь запись заканчивается.
News-Forfeited = Компьютеру засчитано поражение: { $cause }.
News-TookBack = Отменён ход { mark-gen }: { $cell }.
News-GoesOn = Партия продолжается.
News-Redone = Ход возвращён.
News-PlayingOn = Играем дальше с этой позиции.
News-BackToGame = Возвращаемся к партии.
News-AnalysisBegun = Анализ: вы ходите за обе стороны.
News-SettingUp = Расстановка позиции.
News-SearchingDeeper = Ищем глубже…
News-CommentChanged = Комментарий изменён.
News-ScoreReset = Счёт сброшен.
News-SearchFailed = { $search ->
    [hint] Не удалось найти подсказку: { $cause }.
    [values] Не удалось оценить ходы: { $cause }.
    [lines] Не удалось найти варианты: { $cause }.
    [review] Не удалось разобрать партию: { $cause }.
   *[exercise] Не удалось просчитать задачу: { $cause }.
  }
News-KeptAsCopy = Эту партию изменили в другом месте. Обе версии есть в разделе «Мои партии».
News-ClockMoved = Эту партию открыли или продолжили в другом месте, поэтому здесь часы остановлены.
News-ClockDeleted = Эту партию удалили в другом месте, поэтому часы остановлены.
News-TooLargeToRestore = Партия из этой вкладки слишком велика, чтобы её восстановить. Откройте файл или ссылку ещё раз.
News-OldLink = Это старая ссылка. Вот текущая позиция партии.
News-OwnLink = Эту ссылку отправили вы. Открыть её должен ваш друг.
News-LinkHasOtherLine = Ходы в ссылке не совпадают с вашей партией. Партия остаётся как была.
News-FriendAnsweredOtherMove = Друг ответил на ход, который вы отменили, поэтому этот ход остаётся в силе.
News-Verbatim = { $text }

## Problems and refusals

Alert-NoMove = Компьютер не сделал хода: { $cause }. Партия приостановлена.
Alert-NotSaved = Не удалось сохранить партию: { $cause }.
Alert-EarlierNotSaved = Не удалось сохранить одну из прошлых партий: { $cause }.
Alert-ProgressNotSaved = Не удалось сохранить ваш прогресс: { $cause }.
Refusal-GameOver = Партия окончена.
Refusal-OffBoard = Эта клетка за краем доски.
Refusal-Taken = Здесь уже занято.
Refusal-Forbidden = Этот ход { x-dat } запрещён: получится { foul }.
Refusal-ChoiceDue = Сначала нужно выбрать цвет.
Refusal-NoChoiceDue = Сейчас цвет не выбирают.
Refusal-AddedAlready = Два камня уже добавлены.
Refusal-OpeningFixed = Дебют уже нельзя изменить.
Refusal-OnlyViewing = Партия открыта для просмотра. Чтобы сделать ход, нажмите «{ play-on }».
Refusal-ComputersMove = Сейчас ход компьютера.
Refusal-ComputersMoveHere = Здесь ход компьютера. Чтобы он сыграл, нажмите «{ play-on }».
Refusal-FriendsMove = Сейчас ходит ваш друг. Откройте ссылку, которую он пришлёт.
Refusal-OnlyLatestByLink = Партию по ссылке можно продолжить только с последней позиции.
Refusal-TermsByLink = В партии по ссылке нет часов и swap2.
Refusal-NothingToUndo = Отменять нечего.
Refusal-NothingToRedo = Возвращать нечего.
Refusal-NoSuchMove = Такого хода нет.
Refusal-NoAnalysisInOpening = Анализ появится после выбора цвета.
Refusal-NoHintsInOpening = Подсказки появятся после выбора цвета.
Refusal-NothingToReview = Пока нет ходов для разбора.
Refusal-NoBetterMove = Здесь разбор не нашёл хода сильнее.
Refusal-NoMistakes = В разборе нет ходов, которые можно улучшить.
Refusal-BadInput = Не получилось. Причина (на английском): { $sentence }
Failure-GameDeleted = эта партия удалена
Failure-NoStorage = здесь партии не сохраняются
Failure-BrowserFull = хранилище браузера заполнено
Failure-BrowserRefuses = браузер не разрешает сохранять партии
Failure-BadLink = не удалось открыть ссылку ({ $cause })
Failure-Storage = ошибка хранилища ({ $cause })
Cause-CutShort = поиск был прерван
Cause-WrongAnswer = получен неподходящий ответ
Cause-Reported = произошла ошибка ({ $text })

## What the board says under its status

Advice-Rule = { $rule ->
    [renju] { Side-X } начинают. Им нельзя строить две тройки, две четвёрки и шесть в ряд.
    [caro] Пятёрка, закрытая с обоих концов, не выигрывает.
    [caro-exact] Не выигрывают ни пятёрка, закрытая с обоих концов, ни шесть в ряд.
   *[standard] Более длинный ряд не выигрывает.
  }
Advice-Analysing = Вы ходите за обе стороны.
Advice-Viewing = Партия открыта для просмотра.
Advice-StartsVariation = Ход отсюда начнёт новый вариант. Прежний сохранится.
Advice-KeepsResult = Партия окончена, результат не изменится. Новые ходы станут вариантом.
Advice-KeepOpeningEven = Сохраняйте равновесие: цвет потом выберет соперник.
Advice-WhiteMovesNext = Следующий ход — за белыми.
Advice-MoveThenSend = Сделайте ход и отправьте его другу.
Advice-SendMove = Отправьте ход, а потом откройте ответную ссылку.
Advice-SettingUp = Нажмите на клетку, чтобы поставить знак, и ещё раз, чтобы убрать.
Advice-LookingForHint = Ищем подсказку…
Advice-Hint = Сыграйте { $cell }: этот ход { $reason }.
Advice-LookAtMarks = { $stones ->
    [yes] Посмотрите на выделенные камни.
   *[no] Посмотрите на выделенные клетки.
  }
Advice-Estimate = Шансы { x-gen } по оценке компьютера: { $chance_of_x }%. Лучший вариант: { $line }.
Advice-Proven = У { mark-gen } при идеальной игре: { $value }.
Advice-ChanceOfX = Шансы { x-gen } по оценке компьютера: { $chance }%.
Advice-EngineAgrees = Компьютер сыграл бы так же.
Advice-EnginePrefers = Компьютер сыграл бы { $cell }.

## Hints

Reason-WinsNow = сразу выигрывает
Reason-Blocks = снимает угрозу { $line }
Reason-BlocksAndWins = снимает угрозу { $line } и выигрывает за { plies }
Reason-WinsIn = выигрывает за { plies }
Reason-BlocksAndWinsInMoves = снимает угрозу { $line } и выигрывает за { moves }
Reason-WinsInMoves = выигрывает за { moves }
Reason-LosesInMoves = самый упорный, но проигрывает за { moves }
Reason-Wins = ведёт к верной победе
Reason-Draws = сохраняет ничью
Reason-LosesIn = самый упорный, но проигрывает за { plies }
Reason-Loses = упорный, но партию уже не спасти
Reason-LooksBest = выглядит сильнейшим
Nudge-Win = Можно выиграть прямо сейчас.
Nudge-Block = { $other } грозят выиграть.
Nudge-Make = Ищите { $idea }.
Nudge-CornerTrap = У { other-gen } противоположные углы, и это ловушка. Не ходите в угол.
Nudge-Stop = { $other } готовят { $idea }.
Nudge-PreparesFork = Можно подготовить вилку.
Nudge-Builds = Продолжите свою линию.
Nudge-Hinders = Перекройте одну из линий { other-gen }.
Nudge-TakesSpace = Ищите место, где вокруг просторно.
Explanation-Win = Он завершает линию { $lines }.
Explanation-Unstoppable = Он создаёт { $idea } { $lines }, и обе угрозы { other-dat } не закрыть.
Explanation-FoulTrap = Он создаёт четвёрку { $lines }, а закрывать её { x-dat } запрещено.
Explanation-Run = Он начинает { $idea } { $lines }: { other-dat } придётся отвечать на каждую угрозу, а от последней защиты нет.
Explanation-Threat = Он создаёт { $idea } { $lines }, и { other-dat } придётся отвечать.
Explanation-Stops = Он мешает { other-dat } создать { $idea } { $lines }.
Explanation-CornerTrap = После хода в угол { other-nom } защитятся и создадут вилку. После хода в боковую клетку вилки не будет.
Explanation-PreparesFork = Он готовит вилку { $lines }.
Explanation-Builds = Он развивает игру { $lines }.
Explanation-Hinders = Он мешает { other-dat } { $lines }.

## The review

whose-move = { $player_is ->
    [you] Ваш ход
    [computer] Ход компьютера
   *[other] { $player }: этот ход
  }
chance-change = { x-nom }: { $before }% → { $after }%
Mistake-Forbidden = нарушает запрет
Mistake-MissedWin = упускает победу
Mistake-MissedBlock = не закрывает угрозу
Mistake-LetWinSlip = выпускает выигрыш
Mistake-GaveUpDraw = упускает ничью
Mistake-PassedUpWin = упускает верный выигрыш
Mistake-ChanceDrops = { $judgement ->
    [inaccuracy] — неточность ({ chance-change })
    [mistake] — ошибка ({ chance-change })
   *[blunder] — грубая ошибка ({ chance-change })
  }
Mistake-InLostGame = { $mistake }, но партия уже была проиграна
Mistake-LostTheGame = { $mistake }, и теперь партия проиграна
Mistake-WentWrong = — начало неприятностей
Mistake-ProvenLost = не оставляет шансов на спасение
Remark-Mistake = { whose-move } { $mistake }.
Remark-PlayInstead = { whose-move } { $mistake }. Нужно было сыграть { $cell }.
Remark-LooksBetter = { whose-move } { $mistake }. Лучше было сыграть { $cell }.
Remark-MissedLine = { player-overlooks }, что можно было завершить линию.
Remark-LeftThreat = { player-overlooks } угрозу: соперник выигрывает ходом { $cell }.
Remark-Overlooked = { player-overlooks } { $idea }: { $line }.
Remark-Allowed = { player-allows } { $idea }: { $line }.
Remark-AllowedReply = { player-allows } сильный ответ: { $line }.
Remark-BetterMakes = Ход { $cell } давал { $idea }.
Remark-OnlyMove = { $player_is ->
    [you] Вы нашли единственный хороший ход.
   *[other] { $player } находит единственный хороший ход.
  }
Remark-TurningMove = Скорее всего, к поражению привёл ход { $number }.
Remark-LostOpening = Заданный дебют проигран для { mark-gen }.
Remark-MayBeEarlier = Возможно, партия была проиграна ещё раньше.
Remark-Running = Разбираем партию…
Remark-Unfinished = Разбор не закончен.
Remark-NoMistake = Разбор не нашёл ошибок.
Remark-Marked = Ошибки: у { x-gen } — { $x }, у { o-gen } — { $o }.
Remark-SearchDeeper = Более глубокий поиск может найти ошибку раньше.
Remark-LosingMove = { $may_be_earlier ->
    [yes] Партия была проиграна не позже { $number }-го хода.
   *[no] К поражению привёл ход { $number }.
  }
Remark-LostSince = { $may_be_earlier ->
    [yes] С { $number }-го хода, а может и раньше, { mark-nom } проигрывают при идеальной игре соперника.
   *[no] С { $number }-го хода { mark-nom } проигрывают при идеальной игре соперника.
  }

## Exercises

Feedback-NoneForBoard = Для этой доски не удалось составить задачу.
Feedback-NoneInGame = В этой партии нет короткого выигрыша с единственным первым ходом.
Feedback-NoneOfTheme = Для этой доски такой задачи не нашлось. Выберите другой тип или тему.
Feedback-NoneDue = Сегодня повторять нечего. Разберите партию, и через два дня её ошибки появятся здесь.
Feedback-OnlyOneDefence = { $other } вот-вот выиграют. Спасает только один ход.
Feedback-Defended = Все остальные ходы проигрывают.
Feedback-Punished = Соперник получает { $idea }: { $line }.
Feedback-OnlyOneMove = Так быстро выигрывает только один первый ход.
Feedback-FromGame = Позиция из партии после { $number }-го хода. Так быстро выигрывает только один ход.
Feedback-MoveWas = В партии на { $number }-м ходу было сыграно { $cell }.
Feedback-PlayedEarlier = В одной из партий вы сыграли здесь { $cell }.
Feedback-NotAsked = Этот ход делает другое. Попробуйте ещё раз.
Feedback-Allowed = Сюда ходить можно. Попробуйте ещё раз.
Feedback-LookAtRing = Посмотрите на кольцо на доске.
Feedback-Checking = Проверяем ход…
Feedback-Right = Верно. { $other } отвечают ходом { $cell }. Продолжайте.
Feedback-Won = { $theme ->
    [win] Вы завершили линию.
    [fork] Один ход создал две угрозы, а закрыть можно только одну.
    [forcing] Каждый ход был угрозой, и у соперника не было выбора.
    [threats] Угрозы шли одна за другой, пока от них не осталось защиты.
    [forbidden] Единственной защитой был запрещённый ход.
   *[quiet] Тихий ход подготовил больше угроз, чем соперник мог отразить.
  }
Feedback-SameAsReview = Именно этот ход нашёл разбор.
Feedback-AsGoodAsReview = Тоже хорошо. Разбор предлагает ход { $found }.
Feedback-Wrong = Этот ход { $flaw }.
Feedback-Refuted = Этот ход { $flaw }: { other-nom } отвечают ходом { $reply }.
Flaw-Loses = проигрывает
Flaw-Draws = даёт только ничью
Flaw-WinsLater = тоже выигрывает, но не так быстро
Flaw-NoWinIn = не выигрывает за { moves }
Flaw-NotProven = не даёт доказанного выигрыша, а другой даёт
Flaw-Chance = оставляет шансы { mark-gen } на уровне примерно { $chance }%

## The end of a game

Outlook-LevelUp = Вы переходите на уровень { $level }.
Outlook-LevelStays = Дальше снова уровень { $level }.
Outlook-LevelDown = Дальше уровень { $level }, он полегче.
Outlook-WonWithHelp = Победа с подсказками не повышает уровень.
Outlook-DrawIsTheGoal = На доске 3×3 цель — ничья с идеальным соперником.
Outlook-Held = Ничьих без подсказок: { $count } из { $total }.
Outlook-SendResult = Отправьте последний ход, чтобы друг увидел результат.

## Starting, and problems

title = tictactoe: крестики-нолики и пять в ряд
loading = Загрузка…
downloading = Загрузка движка: { $percent }%
old-browser = Этот браузер слишком старый для игры. Нужен Chrome или Edge 111, Firefox 121, Safari 16.4 или новее.
load-failed = Не удалось загрузить игру. Проверьте соединение и обновите страницу.
new-version = Готова новая версия. Обновите страницу, чтобы перейти на неё.
last-game-unfinished = Прошлая партия не окончена. Она в меню, в разделе «Мои партии».
language-unavailable = Этот язык нужно сначала загрузить, а для этого нужен интернет.
language-not-stored = Браузер не даёт странице запомнить язык. Выберите его в настройках самого браузера.
server-down = Сервер не отвечает. Партия цела и продолжится, когда вы снова запустите tictactoe web.
server-busy = Подождите: сервер занят.
terminal-stopped = Игра в терминале остановлена.
type-in-terminal = Вводите ходы в терминале.
game-over = Партия окончена
choose-rule = Выберите правила в поле «{ read-as }».
retry = Повторить
dismiss = Скрыть
close = Закрыть
server-not-done = сервер не отвечает, поэтому ничего не сделано
not-loaded = игра ещё не загрузилась
download-failed = не удалось загрузить движок
engine-failed = сбой движка ({ $cause })
file-too-large = файл слишком большой: предел — { $limit } МиБ
file-unreadable = не удалось прочитать файл
move-gone = партия изменилась, и этого хода больше нет в списке

## The four places

play = Игра
learn = Уроки
puzzles = Задачи
analyse = Анализ

## The board

board = Доска
announcer = События
keys = Клавиши на доске: стрелки — выбор клетки, Enter — ход, U — отменить, R — вернуть, H — подсказка, T — угрозы, V — оценки, M — последний ход, O — другой вариант, запятая и точка — ход назад и вперёд.
cell-place = Ряд { $row }, столбец { $col }
cell-empty = пусто
cell-move = ход { $number }
cell-last = последний ход
cell-winning = победная линия
cell-highlighted = выделено
cell-preview = { mark-nom } сыграли бы сюда на { $number }-м ходу
cell-threat-win = здесь { mark-nom } грозят выиграть
cell-threat-fork = здесь { mark-nom } грозят вилкой
cell-value = { $value ->
    [win] { $moves ->
        [0] Выигрыш
        [1] Выигрыш сразу
       *[other] Выигрыш в { moves }
      }
    [draw] Ничья
   *[loss] Проигрыш
  }
jump-to = { $kind ->
    [hint] Подсказка: { $cell }
    [better] Лучше: { $cell }
    [best] Лучший ход: { $cell }
   *[last] Последний ход: { $cell }
  }
tap-again = Нажмите ещё раз, чтобы сделать ход.
zoom = Масштаб
zoom-in = Увеличить
zoom-out = Уменьшить
values-legend = ✓ — выигрыш, = — ничья, ✗ — проигрыш. Число после ✓ — сколько ходов нужно победителю. Просто число — шансы { x-gen } в процентах после этого хода, по оценке компьютера.
threats-legend = Закрашенный ромб: здесь эта сторона сразу выигрывает. Пустой: здесь она одним ходом создаёт две угрозы.
time-left = Осталось времени: { $player }

## Choosing a game and an opponent

game = Игра
opponent = Соперник
the-computer = Компьютер
a-friend = Друг
auto-at-level = Уровень: { $level }
ladder-start = 1: новичок
ladder-end = 10: клубный игрок
preset-note = { $kind ->
    [renju] Пять в ряд с запретами для чёрных
    [caro] Пятёрка, закрытая с обоих концов, не выигрывает
    [swap2] Ровно пять, с честным дебютом
   *[freestyle] { $length } в ряд на доске { $side }×{ $side }
  }
opponent-name = { $opponent ->
    [human] Друг рядом
    [link] Друг по ссылке
   *[auto] Ваш уровень
  }
opponent-note = { $opponent ->
    [best] На малых досках не ошибается
    [program] Ваша собственная программа
    [human] По очереди на этом устройстве
    [link] Отправляйте каждый ход на другой телефон
   *[auto] Растёт после побед и снижается после поражений
  }
custom-game = Своя игра…
new-game = Новая партия
rows = Ряды
columns = Столбцы
line-length = В ряд
rule = Правила
opening = Дебют
clock = Часы
no-clock = Нет
clock-help = Минуты на партию + секунды за каждый ход, например 5+3
clock-name = { $minutes } мин + { $seconds } с за ход
first = Кто начинает
your-name = Ваше имя
second-name = Имя соперника
start = Начать
line-too-long = Такая линия не поместится на этой доске. Наибольшая длина — { $longest }.
rule-name = { $rule ->
    [standard] Гомоку
    [renju] Рэндзю
    [caro] Каро
    [caro-exact] Каро, ровно пять
   *[freestyle] Без ограничений
  }
opening-name = { $opening ->
    [swap2] Swap2
   *[free] Свободный
  }
first-name = { $first ->
    [coin] По жребию
    [me] Я
    [computer] Соперник
   *[turns] По очереди
  }

## The buttons under the board

undo = Отменить
hint = Подсказка
show-move = Какой ход?
review = Разбор
play-again = Ещё раз
next-level = Далее: { $opponent }
take-black = За чёрных
take-white = За белых
add-two = Ещё два
play-on = Доиграть
back-to-game = К партии
back-to-puzzle = К задаче
send-move = Отправить
previous-moment = Прошлый момент
next-moment = Далее ({ $number } из { $total })
reviewing = Разбор: { $percent }%
retry-mistakes = Найти лучше
try-again = Ещё раз
next = Далее
skip = Пропустить
more-puzzles = Ещё задачи
all-lessons = Все уроки
next-lesson = Новый урок
cancel = Отмена
to-start = Начальная позиция
back = Предыдущий ход
forward = Следующий ход
to-end = Последняя позиция

## A game by link

move-message = Твой ход!
move-copied = Ссылка скопирована. Вставьте её в сообщение другу.
copy-by-hand = Скопируйте эту ссылку и отправьте другу

## The cards beside the board

score = Счёт
draws = Ничьи
moves-title = Ходы
undone = Отменено:
or = или
other-line = Другой вариант:
variations = Все варианты
play-better = Сыграть { $cell }
has-comment = с комментарием
comment = Комментарий…
save = Сохранить
graph = Текущий ход на графике шансов
graph-title = Шансы { x-gen }
deeper = Искать глубже
best-lines = Лучшие варианты
comment-on = { $number ->
    [0] Комментарий к партии
   *[other] Комментарий к ходу { $number }
  }

## The menu

more = Ещё
language = Язык
this-game = Эта партия
redo = Повторить ход
resign = Сдаться
game-puzzles = Задачи из этой партии
reset-score = Сбросить счёт
on-the-board = На доске
show-threats = Показывать угрозы
show-values = Показывать оценки ходов
show-numbers = Нумеровать ходы
games-and-files = Партии и файлы
settings = Настройки
sound = Звук
confirm = Два нажатия на мелкой доске
dark-theme = Тёмная тема
board-style = Доска
notation = Координаты
board-style-name = { $style ->
    [slate] Камни на сланце
    [paper] X и O на бумаге
   *[wood] Камни на дереве
  }
notation-name = { $notation ->
    [numbers] Ряд и столбец
   *[letters] С буквами: h8
  }

## Puzzles

puzzle-choice = Задачи
puzzle-kind = Тип
theme = Тема
board-of-game = Как в моей партии
rating = Рейтинг { $rating }
daily-note = Одна для всех
daily-done = Решена. Завтра будет новая.
my-mistakes = Мои ошибки
mistakes-due = Повторить сегодня: { $count }
mistakes-later = { $count ->
    [0] Разберите партию, чтобы их найти
   *[other] На другие дни: { $count }
  }
streak = { $count ->
    [one] { $count } день подряд
    [few] { $count } дня подряд
   *[other] { $count } дней подряд
  }
puzzle-kind-name = { $kind ->
    [defence] Защита
   *[attack] Атака
  }
theme-name = { $theme ->
    [win] Выигрыш в один ход
    [fork] Вилка
    [forcing] Форсированная игра
    [threats] Угрозы
    [quiet] Тихий ход
    [forbidden] Запрещённый ход
   *[any] Любая тема
  }

## Analysis and files

set-up = Позиция
open = Открыть…
paste = Вставить…
share = Послать…
clear = Очистить
to-move = Чей ход
position-text = Позиция или список ходов
load = Загрузить
opening-file = Открываем файл…
game-number = Партия
previous-game = Предыдущая партия
next-game = Следующая партия
game-unreadable = Не удалось открыть партию { $number } из { $total }.
read-as = По правилам
rule-of-file = Как указано в файле
paste-game = Вставить партию
paste-help = Список ходов, ссылка или текст файла с партией. Список откроется на этой доске, если на ней играют в пять в ряд, а иначе на доске 15×15.
open-pasted = Открыть
game-link = Вся партия
position-link = Эта позиция
move-list = Сделанные ходы
copy = Копировать
copied = Скопировано.
selected = Текст выделен: скопируйте его.
local-link = Этот адрес работает только на этом компьютере. Часть после # подойдёт для любой копии сайта.
too-large-for-link = Партия слишком велика для ссылки. Скачайте её файлом.
download = Скачать
picture = Картинка
picture-title = { $x } — { $o }: { $board }.
omission = В этот формат вошло не всё. Подробнее (на английском): { $text }

## The kept games

my-games = Мои партии
kept-in-browser = Партий в этом браузере: { $count }, сначала новые
kept-on-computer = Партий на этом компьютере: { $count }, сначала новые
none-kept = Партий пока нет. Каждая сохраняется с вашего первого хода.
storage-risk = Браузер не обещает хранить ваши партии и прогресс. Он может удалить их при нехватке места, а Safari удаляет, если не заходить семь дней. «{ export-all }» сохранит копию, а «{ import }» вернёт её.
versus = { $x } — { $o }
study = Анализ позиции
unreadable-game = Партия, которую не удалось прочитать
move-count = { moves }
won-by = победитель: { $player }
resume = Продолжить
view-game = Открыть
delete = Удалить
delete-for-good = Удалить навсегда
keep = Оставить
show-more = Показать ещё
export-all = Экспорт всего
import = Импорт
import-rule = Правила для партий, где они не указаны
rule-not-chosen = Не выбраны
importing = идёт импорт…
import-progress = Прогресс добавлен.
import-nothing = Ничего нового.
import-failed = Ничего не удалось импортировать.
and-more = И ещё { $count }.
import-added = Добавлено партий: { $count }.
import-updated = Обновлено партий: { $count }.
import-unchanged = Уже было сохранено партий: { $count }.

## Progress

today = Сегодня
no-streak = Сыграйте партию, решите задачу или пройдите урок, чтобы начать серию дней.
progress = Ваш прогресс
no-progress = Доиграйте партию или попробуйте задачу, и результат появится здесь.
best-win = Лучшая победа без подсказок: уровень { $level }
puzzle-rating = Рейтинг в задачах: { $rating }
chart = Уровни в ваших последних партиях (всего { $count }): от { $first } до { $last }
chart-legend = Каждая точка — партия на уровне соперника. Закрашенная — победа, пустая — поражение, маленькая — ничья.
lesson-done = пройден
course = { $course ->
    [five] Пять в ряд
   *[three] Крестики-нолики без поражений
  }

## Lessons

lesson-win = Три в ряд
lesson-win-1 = У вас крестики. Три в ряд — победа. Нажмите на клетку, которая завершит вашу линию.
lesson-win-1-done = Три в ряд! Линия может идти и сверху вниз, и из угла в угол.
lesson-win-2 = Теперь найдите линию из угла в угол.
lesson-win-2-done = Перед каждым ходом проверяйте, нельзя ли сразу выиграть.
lesson-block = Защита
lesson-block-1 = У вас нолики. Два крестика уже стоят в ряд. Не дайте поставить третий.
lesson-block-1-done = Не можете выиграть сразу — проверьте, не может ли соперник.
lesson-block-2 = У вас нолики. Линия с разрывом так же опасна. Закройте её.
lesson-block-2-done = Проверяйте все восемь линий: три ряда, три столбца и две диагонали.
lesson-block-3 = У вас крестики. Два нолика стоят в ряд, но сначала посмотрите на свои знаки.
lesson-block-3-done = Победа важнее защиты.
lesson-fork = Вилка
lesson-fork-1 = У вас крестики. Одним ходом постройте две линии по два. Это вилка. Затем выиграйте.
lesson-fork-1-done = Нолики закроют только одну линию, поэтому вилка выигрывает.
lesson-fork-2 = У вас крестики, и пора защищаться. Посмотрите, что ещё даёт этот ход, и выиграйте.
lesson-fork-2-done = Защита оказалась ещё и вилкой.
lesson-corner = Первый ответ
lesson-corner-1 = У вас нолики. Крестики заняли центр. Четыре ответа безопасны, а четыре проигрывают.
lesson-corner-1-done = Соперник в центре — занимайте угол. Боковая клетка проигрывает из-за вилки.
lesson-corner-2 = У вас нолики. Крестики заняли угол. Безопасен только один ответ.
lesson-corner-2-done = Соперник в углу — занимайте центр.
lesson-corner-3 = У вас крестики. Нолики не заняли центр. Создайте угрозу, ведущую к вилке, и выиграйте.
lesson-corner-3-done = Вот почему хорошо начинать с угла: семь ответов из восьми проигрывают.
lesson-opposite = Противоположные углы
lesson-opposite-1 = У вас нолики. Крестики в противоположных углах — это ловушка. Найдите безопасный ход.
lesson-opposite-1-done = Ход в боковую клетку заставляет защищаться. После хода в угол защита стала бы вилкой.
lesson-opposite-2 = У вас нолики. Теперь у крестиков центр и дальний угол. Безопасна ли боковая клетка?
lesson-opposite-2-done = Здесь нужен угол. Всегда ищите, где соперник может создать вилку.
lesson-hold = Пять ничьих с идеальным соперником
lesson-fours = Пятёрки и четвёрки
lesson-fours-1 = Пять в ряд по горизонтали, вертикали или диагонали — победа. Достройте пятёрку { x-gen }.
lesson-fours-1-done = Камни ставят на пересечения линий и больше не двигают.
lesson-fours-2 = Четвёрке не хватает одного камня до пятёрки. Постройте её.
lesson-fours-2-done = Четвёрку нужно закрывать сразу. В ней может быть и разрыв.
lesson-fours-3 = У { o-gen } четвёрка с разрывом. Закройте её.
lesson-fours-3-done = Диагонали и разрывы проглядеть легче всего.
lesson-fours-4 = Открытую четвёрку можно достроить до пяти с обоих концов. Постройте её и выиграйте.
lesson-fours-4-done = Закрыть можно только один конец, поэтому открытая четвёрка выигрывает.
lesson-threes = Тройки: открытые и с разрывом
lesson-threes-1 = Открытая тройка может стать открытой четвёркой. Постройте её из трёх камней подряд.
lesson-threes-1-done = Соперник должен ответить, иначе у вас будет открытая четвёрка.
lesson-threes-2 = Тройка с разрывом в одну точку ничуть не слабее. Постройте её.
lesson-threes-2-done = Заполните разрыв — и получится открытая четвёрка.
lesson-threes-3 = У { o-gen } открытая тройка. Не дайте ей стать открытой четвёркой.
lesson-threes-3-done = Закрывайте вплотную. Камень подальше уже не поможет.
lesson-threes-4 = У { o-gen } тройка с разрывом. Закройте её.
lesson-threes-4-done = Такую тройку можно закрыть в разрыве или с любого конца.
lesson-four-three = Вилка 4×3
lesson-four-three-1 = Одним камнем постройте четвёрку и открытую тройку. Затем выиграйте.
lesson-four-three-1-done = Четвёрку придётся закрыть, и тогда тройка станет открытой четвёркой.
lesson-four-three-2 = Найдите ещё одну вилку 4×3. Одна из её линий — диагональ.
lesson-four-three-2-done = Ищите точку, где пересекаются две ваши линии.
lesson-four-three-3 = Одним камнем постройте две открытые тройки. Затем выиграйте.
lesson-four-three-3-done = Вилка 3×3 тоже выигрывает, если соперник не может ответить четвёрками.
lesson-runs = Серии четвёрок
lesson-runs-1 = У { o-gen } открытая тройка: успеют только четвёрки. Постройте ту, что готовит вилку 4×3.
lesson-runs-1-done = Каждая четвёрка вынуждает ответ, а вы даром получаете новый камень.
lesson-runs-2 = Эта серия длиннее. Пусть каждая четвёрка добавляет камень в следующую линию.
lesson-runs-2-done = Игроки называют это VCF: победа непрерывной серией четвёрок.
lesson-defence = Защита
lesson-defence-1 = У { o-gen } нет открытой тройки, но грозит вилка 4×3. Найдите эту точку и помешайте.
lesson-defence-1-done = Перекройте одну из двух линий, пока они не сошлись.
lesson-defence-2 = У { o-gen } открытая тройка и ещё камни рядом. Закрыть её нужно с правильного конца.
lesson-defence-2-done = Закрывайте с той стороны, где стоят другие камни соперника.
lesson-fouls = Запрещённые ходы в рэндзю
lesson-fouls-1 = В рэндзю { x-dat } нельзя одним ходом строить две открытые тройки. Укажите такую точку.
lesson-fouls-1-done = Это вилка 3×3. В партии такая точка отмечена красным крестиком.
lesson-fouls-2 = Две четвёрки одним ходом { x-dat } тоже строить нельзя. Укажите запрещённую точку.
lesson-fouls-2-done = Это вилка 4×4. А вилка 4×3 разрешена.
lesson-fouls-3 = Нельзя { x-dat } строить и шесть или больше в ряд. Укажите запрещённую точку.
lesson-fouls-3-done = Это длинный ряд. У { o-gen } запрещённых ходов нет.
lesson-fouls-4 = У вас { o-nom }. Постройте четвёрку, которую { x-dat } запрещено закрыть, и выиграйте.
lesson-fouls-4-done = { Side-O } могут превратить запрещённую точку в ловушку.

## The analysis board’s tools, and finding a game in a file

cell-branch = здесь есть вариант
speed = позиций в секунду: { $count }
stop-search = Стоп
resume-search = Дальше
rotate = Повернуть
mirror = Отразить
label = Метка
label-on = Метка на { $cell }
label-help = До восьми знаков. Оставьте поле пустым, чтобы убрать метку.
tap-to-label = Нажмите на пункт, который хотите пометить.
promote-variation = Поднять вариант
delete-variation = Удалить отсюда
delete-variation-help = Показанный ход и все следующие будут удалены вместе с комментариями.
named-opening = Дебют: { $name }
which-rule = Какие правила?
which-rule-help = В записи не указано, по каким правилам шла партия.
find-game = Найти партию…
find-help = Игрок, дебют, турнир или год
found-count = Найдено партий: { $count } из { $total }
Label-Opening = { $name } ({ $code })
