interface Props {
  label: string;
  value?: string;
  onChange: (value: string) => void;
}

/** It applies on Enter or on leaving, because half a name matches nothing. */
export function TextFilter({ label, value = '', onChange }: Props) {
  return (
    <input
      key={value}
      aria-label={label}
      placeholder={label}
      defaultValue={value}
      onBlur={({ target }) => target.value !== value && onChange(target.value)}
      onKeyDown={(event) => event.key === 'Enter' && event.currentTarget.blur()}
    />
  );
}
