// TeX as one line of plain text, for titles and lists, where nothing can be typeset.
// server/site/tex_words.c does the same for the public pages, and a test holds the two together.

const pairs = (list: string) =>
  new Map(list.split(" ").map((pair) => pair.split(":") as [string, string]));

export const SYMBOLS = pairs(
  "alpha:α beta:β gamma:γ delta:δ epsilon:ε varepsilon:ε zeta:ζ eta:η theta:θ kappa:κ lambda:λ " +
    "mu:μ nu:ν xi:ξ pi:π rho:ρ sigma:σ tau:τ phi:φ varphi:φ chi:χ psi:ψ omega:ω Gamma:Γ Delta:Δ " +
    "Theta:Θ Lambda:Λ Pi:Π Sigma:Σ Phi:Φ Psi:Ψ Omega:Ω sum:∑ prod:∏ int:∫ partial:∂ nabla:∇ " +
    "infty:∞ ell:ℓ top:T prime:′ dots:… ldots:… cdots:… lfloor:⌊ rfloor:⌋ lceil:⌈ rceil:⌉ " +
    "langle:⟨ rangle:⟩ lvert:| rvert:| lVert:‖ rVert:‖ |:‖ \\:; !:",
);
/** These get a space on each side. */
export const OPERATORS = pairs(
  "times:× cdot:· div:÷ pm:± odot:⊙ otimes:⊗ circ:∘ le:≤ leq:≤ ge:≥ geq:≥ lt:< gt:> ne:≠ neq:≠ " +
    "ll:≪ gg:≫ approx:≈ sim:~ propto:∝ in:∈ mid:| to:→ rightarrow:→ leftarrow:← Rightarrow:⇒ " +
    "quad: qquad: ,: ;:",
);
export const ACCENTS = pairs("hat:\u0302 bar:\u0304 tilde:\u0303 dot:\u0307 vec:\u20d7");
const SUPERSCRIPTS = pairs("0:⁰ 1:¹ 2:² 3:³ 4:⁴ 5:⁵ 6:⁶ 7:⁷ 8:⁸ 9:⁹ +:⁺ -:⁻ n:ⁿ T:ᵀ");
const SUBSCRIPTS = pairs("0:₀ 1:₁ 2:₂ 3:₃ 4:₄ 5:₅ 6:₆ 7:₇ 8:₈ 9:₉");
/** Commands that change only how the rest looks. */
const STYLE = /^(text|math|[bB]ig|boldsymbol|operatorname|displaystyle|limits|left$|right$)/;

/** More than any title shows. It bounds the depth of the recursion. */
const MOST_CHARACTERS = 500;

const tidy = (words: string) =>
  words
    .replace(/ +/g, " ")
    .replace(/(\() | ([),])/g, "$1$2")
    .replace(/^ | $/g, "");

/** In brackets, unless it is one number or one name. */
const asTerm = (words: string) =>
  /^([\d.]*|[a-zA-Z_\u0080-\uffff]*)$/.test(words) ? words : `(${words})`;

function script(mark: string, words: string) {
  const small = Array.from(words, (one) => (mark === "^" ? SUPERSCRIPTS : SUBSCRIPTS).get(one));
  return small.includes(undefined) ? mark + asTerm(words) : small.join("");
}

export function texInWords(tex: string): string {
  const start = Array.from(tex.replace(/[\t-\r]/g, " "))
    .slice(0, MOST_CHARACTERS)
    .join("");
  const tokens: string[] = start.match(/\\[a-zA-Z]+|\\?./gsu) ?? [];

  function until(end?: string) {
    let words = "";
    while (tokens.length > 0 && tokens[0] !== end) words += item();
    tokens.shift();
    return words;
  }

  function argument() {
    while (tokens[0] === " ") tokens.shift();
    return tidy(item());
  }

  function command(name: string): string {
    if (SYMBOLS.has(name)) return SYMBOLS.get(name) as string;
    if (OPERATORS.has(name)) return ` ${OPERATORS.get(name)} `;
    if (ACCENTS.has(name)) return argument() + ACCENTS.get(name);
    if (name.endsWith("frac")) return ` ${asTerm(argument())}/${asTerm(argument())} `;
    if (name === "binom") return ` C(${argument()}, ${argument()})`;
    if (name === "sqrt") {
      const degree = tokens[0] === "[" && tokens.shift() ? script("^", tidy(until("]"))) : "";
      return `${degree}√${asTerm(argument())} `;
    }
    if (name === "begin" || name === "end") {
      argument();
      return " ";
    }
    if (STYLE.test(name)) return "";
    // Such as \log, or the sign in \%.
    return /^[a-zA-Z]/.test(name) ? ` ${name}${/^[_^(]/.test(tokens[0] ?? "") ? "" : " "}` : name;
  }

  function item(): string {
    const token = tokens.shift() ?? "";
    if (token === "{") return until("}");
    if (token === "^" || token === "_") return script(token, argument());
    if (token === "&" || token === "~") return " ";
    return token.startsWith("\\") ? command(token.slice(1)) : token;
  }

  return tidy(until());
}
