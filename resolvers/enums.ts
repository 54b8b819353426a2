type EnumValue<Name extends string> = Name extends `${infer Head}-${infer Tail}`
  ? `${Uppercase<Head>}_${EnumValue<Tail>}`
  : Uppercase<Name>;

type EnumName<Value extends string> = Value extends `${infer Head}_${infer Tail}`
  ? `${Lowercase<Head>}-${EnumName<Tail>}`
  : Lowercase<Value>;

/** `no-facts` in code is `NO_FACTS` in the schema. */
export function toEnum<Name extends string>(name: Name): EnumValue<Name> {
  return name.toUpperCase().replaceAll('-', '_') as EnumValue<Name>;
}

export function fromEnum<Value extends string>(value: Value): EnumName<Value> {
  return value.toLowerCase().replaceAll('_', '-') as EnumName<Value>;
}
